"""`make mutate`: mutmut on tarot_rules, against tests/rules. Arguments name mutants to run again.

mutmut needs the package under src/, so it works on a copy in build/mutation.
"""

import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

from tests.support.serving import ROOT

COPY = ROOT / "build" / "mutation"
SETTINGS = """
[tool.mutmut]
source_paths = ["src/tarot_rules"]
pytest_add_cli_args_test_selection = ["tests/rules"]
pytest_add_cli_args = ["--assert=plain", "--tb=no", "-p", "no:cacheprovider", "--noconftest"]
timeout_multiplier = 3
use_git_change_detection = false

[tool.pytest.ini_options]
pythonpath = ["."]
"""


def main(*mutants):
    if not mutants:
        shutil.rmtree(COPY, ignore_errors=True)
    shutil.copytree(ROOT / "rules" / "tarot_rules", COPY / "src" / "tarot_rules", dirs_exist_ok=True)
    for folder in ("rules", "support"):
        shutil.copytree(ROOT / "tests" / folder, COPY / "tests" / folder, dirs_exist_ok=True)
    (COPY / "tests" / "__init__.py").touch()
    (COPY / "pyproject.toml").write_text(SETTINGS)
    mutmut, env = (
        Path(sys.executable).with_name("mutmut"),
        os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
    )
    subprocess.run([mutmut, "run", *mutants], cwd=COPY, env=env, check=True)

    total, survived = Counter(), Counter()
    for file in sorted(COPY.glob("mutants/src/tarot_rules/*.meta")):
        for exit_code in json.loads(file.read_text())["exit_code_by_key"].values():
            total[file.stem] += 1
            survived[file.stem] += exit_code in (0, 33, None)  # passed, reached by no test, or not run
    for module, count in total.items():
        print(f"{module:<20}{survived[module]:>4} of {count} survived")
    print(
        f"killed {1 - survived.total() / total.total():.1%} of {total.total()}; see `mutmut browse` in {COPY}"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
