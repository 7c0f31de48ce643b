"""A client generated and built in a copy of its folder, as its user would do it."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.support.serving import ROOT

CLIENTS = ROOT / "openapi/clients"
TOOLS = Path(os.environ.get("CLIENT_TOOLS", ROOT / ".venv-clients/bin")).absolute()
# mypy comes from the tests' own environment.
PATH = os.pathsep.join([str(TOOLS), str(Path(sys.executable).parent), os.environ["PATH"]])
ENVIRONMENT = os.environ | {
    "PATH": PATH,
    "NO_COLOR": "1",
    "NO_PROXY": "127.0.0.1",
    "no_proxy": "127.0.0.1",
    "GOPROXY": "off",  # the Go client needs the standard library alone
    "JAVA_OPTS": "-XX:TieredStopAtLevel=1",  # the generator ends before more optimising would pay
    "REDOCLY_TELEMETRY": "off",
    "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true",
}

_NODE = "Node 20.19 or later, with npm (https://nodejs.org)"
_JDK = "a JDK, 11 or later (on Debian: apt-get install default-jdk-headless)"
_GENERATORS = "the generators (`make test-clients` does; or set CLIENT_TOOLS to the folder that holds them)"
_JACKSON = "Jackson (apt-get install libjackson2-databind-java)"
_JARS = {
    "/usr/share/java/jackson-core.jar": _JACKSON,
    "/usr/share/java/jackson-annotations.jar": _JACKSON,
    "/usr/share/java/jackson-databind.jar": _JACKSON,
    "/usr/share/java/jakarta-annotation-api.jar": "its jar (apt-get install libjakarta-annotation-api-java)",
}
_OPENAPI_GENERATOR = {"openapi-generator-cli": _GENERATORS, "java": _JDK}
_NEEDS = {
    "typescript": {"node": _NODE, "npm": _NODE},
    "python": {"openapi-python-client": _GENERATORS, "mypy": "requirements/dev.txt"},
    "java": {**_OPENAPI_GENERATOR, "javac": _JDK, **_JARS},
    "go": {**_OPENAPI_GENERATOR, "go": "Go 1.19 or later (on Debian: apt-get install golang-go)"},
    "rust": _OPENAPI_GENERATOR,
    "redocly": {"node": _NODE, "npm": _NODE},
}

JAVA = ("java", "-cp", os.pathsep.join(["build", *_JARS]))
# How each example is run again, once its run.sh has built it.
EXAMPLES = {
    "typescript": ("node", "build/example.js"),
    "python": ("python3", "example.py"),
    "java": (*JAVA, "Example"),
    "go": ("build/example",),
}


@dataclass
class Workspace:
    """A folder to run commands in. `output` and `log` are what its run.sh printed."""

    folder: Path
    output: str = ""
    log: str = ""

    def run(self, *command, stdin=None, status=0):
        done = subprocess.run(
            command,
            cwd=self.folder,
            env=ENVIRONMENT,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )
        assert done.returncode == status, done.stdout[-3000:] + done.stderr[-3000:]
        return done

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")


def copy_of(source, root):
    """The folder of a language or a tool, copied under `root` once all that it needs is there."""
    missing = [
        f"{name} is missing: install {remedy}"
        for name, remedy in _NEEDS[source.name].items()
        if not shutil.which(name, mode=os.F_OK, path=PATH)
    ]
    if missing:
        pytest.fail("\n".join(missing), pytrace=False)
    leftovers = shutil.ignore_patterns(".*_cache", *(CLIENTS / ".gitignore").read_text().split())
    return Workspace(shutil.copytree(source, root / "clients" / source.name, ignore=leftovers))


def build(language, spec, root, url):
    """Runs a language's run.sh, with `spec` in the place of openapi/openapi.json."""
    workspace = copy_of(CLIENTS / language, root)
    (root / "openapi.json").write_text(json.dumps(spec), encoding="utf-8")
    done = workspace.run("./run.sh", url)
    workspace.output, workspace.log = done.stdout, done.stderr
    return workspace
