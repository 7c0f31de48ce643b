import httpx
import pytest

from tests.support.serving import serving


@pytest.fixture(scope="session")
def service():
    with serving() as running:
        yield running


@pytest.fixture(scope="session")
def client(service):
    with httpx.Client(base_url=service.url, trust_env=False, timeout=60) as session:
        yield session
