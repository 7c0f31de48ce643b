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
EXAMPLES = "cases faults premises remedies endings evidence"
# Each part's modules, and its files under tests/rules.
PARTS = {
    "chapters": (
        "auction call cards deal declarations discard faults play questions record ruleset score sheet slips "
        "summary table trick",
        f"{EXAMPLES} score library claim",
    ),
    "game": ("action library position view", f"{EXAMPLES} library views games"),
    "audit": ("audit audit_play audit_start evidence layout progress remedies", f"{EXAMPLES} audit"),
    "claim": ("claim claim_verdict claim_worst ending", "cases premises claim"),
}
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
    copy, (modules, tests) = COPIES / part, PARTS[part]
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(ROOT / "rules" / "tarot_rules", copy / "src" / "tarot_rules")
    shutil.copytree(ROOT / "tests", copy / "tests")
    modules = [f"src/tarot_rules/{name}.py" for name in modules.split()]
    tests = [f"tests/rules/test_{name}.py" for name in tests.split()]
    (copy / "pyproject.toml").write_text(SETTINGS.format(modules=modules, tests=tests))
    env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    subprocess.run([Path(sys.executable).with_name("mutmut"), "run"], cwd=copy, env=env, check=True)


def report():
    total, survived = Counter(), Counter()
    for file in sorted(COPIES.glob("*/mutants/src/tarot_rules/*.meta")):
        for exit_code in json.loads(file.read_text())["exit_code_by_key"].values():
            part = file.relative_to(COPIES).parts[0]
            total[part] += 1
            survived[part] += exit_code in (0, 33, None)  # passed, reached by no test, or not run
    for part, count in total.items():
        print(f"{part:<10}{survived[part]:>4} of {count} survived; see `mutmut browse` in {COPIES / part}")
    print(f"killed {1 - survived.total() / total.total():.1%} of {total.total()}")


if __name__ == "__main__":
    modules = {
        file.stem for file in (ROOT / "rules" / "tarot_rules").glob("*.py") if "def " in file.read_text()
    }
    assert modules == {name for names, _ in PARTS.values() for name in names.split()}, (
        "put each module in a part"
    )
    for part in sys.argv[1:] or PARTS:
        mutate(part)
    report()
