"""Today's service as a later release might be: every object in an answer holds one more field."""

import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

NEW_FIELD = "added_later"


def with_new_field(data):
    return json.loads(json.dumps(data), object_hook=lambda fields: {NEW_FIELD: {"of": ["any kind"]}} | fields)


def _without_new_field(fields):
    return {name: value for name, value in fields.items() if name != NEW_FIELD}


@contextmanager
def later_release(client):
    """Serves it on a free loopback port, in front of `client`'s service, and gives its address."""

    class Relay(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_POST(self):
            sent = self.rfile.read(int(self.headers["Content-Length"]))
            # A later release would take its own field back, in a record.
            answer = client.post(self.path, json=json.loads(sent, object_hook=_without_new_field))
            body = json.dumps(with_new_field(answer.json())).encode()
            self.send_response(answer.status_code)
            self.send_header("Content-Type", answer.headers["Content-Type"])
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as server:
        Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
