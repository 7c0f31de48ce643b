"""How many Python calls a request makes, from the ASGI app's entry to its answer. No load changes that."""

import asyncio
import json
import sys

HEADERS = {"Content-Type": "application/json", "Accept-Encoding": "gzip, deflate, br"}


async def post(app, path, body):
    headers = [(name.lower().encode(), value.encode()) for name, value in HEADERS.items()]
    scope = {"type": "http", "method": "POST", "path": path, "query_string": b"", "headers": headers}
    sent = []

    async def receive():
        return {"type": "http.request", "body": body}

    async def send(message):
        sent.append(message)

    await app(scope | {"state": {}}, receive, send)
    assert sent[0]["status"] == 200, sent


def python_calls(app, path, request):
    body, calls = json.dumps(request, separators=(",", ":")).encode(), []

    async def counted():
        await post(app, path, body)  # the first request fills the caches
        sys.setprofile(lambda frame, event, argument: calls.append(event))
        await post(app, path, body)
        sys.setprofile(None)

    asyncio.run(counted())
    return calls.count("call")
