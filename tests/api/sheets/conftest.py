from pathlib import Path

import pytest


@pytest.fixture
def upload(client):
    def post(name, **query):
        file = Path(__file__).with_name("files") / name
        headers = {"content-type": "application/octet-stream"}
        return client.post("/v1/sheets/parse", content=file.read_bytes(), headers=headers, params=query)

    return post
