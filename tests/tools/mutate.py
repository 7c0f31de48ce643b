"""`make mutate`: mutmut on tarot_rules. Arguments name the parts to run again; all of them by default.

mutmut needs the package under src/, so it works on copies in build/mutation. Each part is mutated on its
own, against the tests that bear on it, because mutmut slows down every function that it may mutate.
"""

import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

from tests.support.serving import ROOT

COPIES = ROOT / "build" / "mutation"
RULES = ROOT / "rules" / "tarot_rules"
# Each layer is a part. It is tried against its own tests, and against the conformance suite.
PARTS = sorted(
    path.stem for path in RULES.iterdir() if not path.name.startswith("_") and path.name != "py.typed"
)
EXAMPLES = ["tests/api/test_cases.py", "tests/api/test_premises.py"]
SETTINGS = """
[tool.mutmut]
source_paths = ["src/tarot_rules"]
only_mutate = {modules}
pytest_add_cli_args_test_selection = {tests}
pytest_add_cli_args = ["--assert=plain", "--tb=no", "--noconftest", "-m", "not thorough"]
timeout_multiplier = 4
use_git_change_detection = false

[tool.pytest.ini_options]
pythonpath = ["."]
markers = ["thorough"]
"""


def mutate(part):
    copy = COPIES / part
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(RULES, copy / "src" / "tarot_rules")
    shutil.copytree(ROOT / "tests", copy / "tests")
    modules = [f"src/tarot_rules/{part}/*.py", f"src/tarot_rules/{part}.py"]
    own_tests = [f"tests/rules/{part}", f"tests/rules/test_{part}.py"]
    tests = [path for path in own_tests if (ROOT / path).exists()] + EXAMPLES
    (copy / "pyproject.toml").write_text(SETTINGS.format(modules=modules, tests=tests))
    env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    subprocess.run([Path(sys.executable).with_name("mutmut"), "run"], cwd=copy, env=env, check=True)


def report():
    total, survived = Counter(), Counter()
    for file in sorted(COPIES.glob("*/mutants/src/tarot_rules/**/*.meta")):
        for exit_code in json.loads(file.read_text())["exit_code_by_key"].values():
            part = file.relative_to(COPIES).parts[0]
            total[part] += 1
            survived[part] += exit_code in (0, 33, None)  # passed, reached by no test, or not run
    for part, count in total.items():
        print(f"{part:<12}{survived[part]:>4} of {count} survived; see `mutmut browse` in {COPIES / part}")
    print(f"killed {1 - survived.total() / total.total():.1%} of {total.total()}")


if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        mutate(part)
    report()
