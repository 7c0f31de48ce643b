"""Headless Firefox, driven by Marionette: lists in JSON over a socket, each after its length and a colon."""

import json
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress

import pytest

from tests.support.serving import free_port, wait_until

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # WebDriver's key for a reference to one


class Firefox:
    def __init__(self, connection):
        self._stream = connection.makefile("rwb")
        self._read()  # its greeting
        self.send("NewSession")
        self.send("SetTimeouts", implicit=15_000)

    def _read(self):
        length = b"".join(iter(lambda: self._stream.read(1).strip(b":"), b""))
        return json.loads(self._stream.read(int(length)))

    def send(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._read()
        assert error is None, error
        return result["value"] if isinstance(result, dict) and "value" in result else result

    def _find(self, selector):
        return self.send("FindElement", using="css selector", value=selector)[ELEMENT]

    def run(self, script, *arguments):
        return self.send("ExecuteScript", script=script, args=arguments)

    def settle(self):
        self._find("main[aria-busy=false]")

    def visit(self, url):
        self.send("Navigate", url="about:blank")
        self.send("Navigate", url=url)
        self.settle()

    def press(self, *ids):
        for each in ids:
            element = self._find(f"[id='{each}']")
            # Left to itself, the driver scrolls it to the bottom of the screen, beneath the bar.
            self.run("arguments[0].scrollIntoView({block: 'center'})", {ELEMENT: element})
            self.send("ElementClick", id=element)
            self.settle()

    def type(self, field, text):
        self.send("ElementSendKeys", id=self._find(f"#{field}"), text=text)
        self.settle()

    def texts(self, selector):
        self._find(selector)
        return self.run(
            "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)", selector
        )

    def figures(self, selector):
        return [int(text.replace("−", "-")) for text in self.texts(f"{selector} strong")]


def _connection(port):
    with suppress(ConnectionRefusedError):
        return socket.create_connection(("127.0.0.1", port), timeout=120)


@contextmanager
def firefox_in(folder):
    """Its profile and its downloads are in that folder, and it looks up no host."""
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    if path is None:
        pytest.fail("Firefox was not found. Install it (Debian: apt-get install firefox-esr).")
    port = free_port()
    settings = {
        "marionette.port": port,
        "intl.accept_languages": "en-GB",
        "network.dns.disabled": True,
        "network.proxy.type": 0,
        "browser.download.folderList": 2,
        "browser.download.dir": str(folder),
        "browser.download.alwaysOpenPanel": False,
    }
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in settings.items()]
    (folder / "user.js").write_text("".join(lines))
    process = subprocess.Popen([path, "--headless", "--marionette", "--no-remote", "--profile", folder])
    try:
        with wait_until(lambda: _connection(port), seconds=120) as connection:
            yield Firefox(connection)
    finally:
        process.terminate()
        process.wait()
