"""Each example, run once in a copy of its folder as its user would run it."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.support.serving import ROOT

TOOLS = Path(os.environ.get("CLIENT_TOOLS", ROOT / ".venv-clients/bin")).absolute()
# mypy comes from the tests' own environment.
PATH = os.pathsep.join([str(TOOLS), str(Path(sys.executable).parent), os.environ["PATH"]])

NODE = "Node 18.17 or later, with npm (https://nodejs.org; on Debian: apt-get install nodejs npm)"
JDK = "a JDK, 11 or later (on Debian: apt-get install default-jdk-headless)"
GENERATORS = "the generators (`make test-clients` does; or set CLIENT_TOOLS to the folder that holds them)"
JACKSON = "Jackson (apt-get install libjackson2-databind-java)"
JARS = {
    "/usr/share/java/jackson-core.jar": JACKSON,
    "/usr/share/java/jackson-annotations.jar": JACKSON,
    "/usr/share/java/jackson-databind.jar": JACKSON,
    "/usr/share/java/jakarta-annotation-api.jar": "its jar (apt-get install libjakarta-annotation-api-java)",
}
NEEDS = {
    "typescript": {"node": NODE, "npm": NODE},
    "python": {"openapi-python-client": GENERATORS, "mypy": "requirements/dev.txt"},
    "java": {"openapi-generator-cli": GENERATORS, "java": JDK, "javac": JDK, **JARS},
}


@dataclass
class Example:
    folder: Path
    output: str = ""
    log: str = ""
    classpath = os.pathsep.join(["build", *JARS])

    def run(self, *command, stdin=None):
        env = os.environ | {"PATH": PATH, "NO_COLOR": "1", "NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}
        done = subprocess.run(
            command, cwd=self.folder, env=env, input=stdin, capture_output=True, encoding="utf-8", timeout=600
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done


def run_example(language, tmp_path_factory, service):
    missing = [
        f"{name} is missing: install {remedy}"
        for name, remedy in NEEDS[language].items()
        if not shutil.which(name, mode=os.F_OK, path=PATH)
    ]
    if missing:
        pytest.fail("\n".join(missing), pytrace=False)
    copy = tmp_path_factory.mktemp(language)
    shutil.copy(ROOT / "openapi/openapi.json", copy)
    example = Example(copy / "clients" / language)
    leftovers = shutil.ignore_patterns(".*_cache", *(ROOT / "openapi/clients/.gitignore").read_text().split())
    shutil.copytree(ROOT / "openapi/clients" / language, example.folder, ignore=leftovers)
    done = example.run("./run.sh", service.url)
    example.output, example.log = done.stdout, done.stderr
    return example


@pytest.fixture(scope="session")
def typescript(tmp_path_factory, service):
    return run_example("typescript", tmp_path_factory, service)


@pytest.fixture(scope="session")
def python(tmp_path_factory, service):
    return run_example("python", tmp_path_factory, service)


@pytest.fixture(scope="session")
def java(tmp_path_factory, service):
    return run_example("java", tmp_path_factory, service)
