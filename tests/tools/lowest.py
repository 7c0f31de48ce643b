"""Installs the lowest version that pyproject.toml allows of each dependency, and tries the service on them.

So each lower bound there must be a real release. What the dependencies need in turn is left to pip.
"""

import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement

from tests.support.serving import HTTP, ROOT, serving

PAGES = ("/", "/desk/main.js", "/docs/swagger-ui-bundle.js", "/openapi.json", "/metrics")


def lowest(dependency):
    requirement = Requirement(dependency)
    (bound,) = (each.version for each in requirement.specifier if each.operator == ">=")
    marker = f"; {requirement.marker}" if requirement.marker else ""
    return f"{requirement.name}=={bound}{marker}"


def main():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    pins = [lowest(dependency) for dependency in project["dependencies"]]
    print(*pins, sep="\n", flush=True)
    with TemporaryDirectory() as folder:
        programs = Path(folder, "bin")
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
        pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
        subprocess.run([*pip, "install", "--quiet", "--no-compile", ROOT, *pins], check=True)
        with serving(command=(programs / "tarot-arbiter", "serve")) as service:
            for page in PAGES:
                HTTP.get(service.url + page).raise_for_status()
            return subprocess.run([programs / "tarot-arbiter", "conformance", service.url]).returncode


if __name__ == "__main__":
    sys.exit(main())
