import re
from pathlib import Path


def report(name, figure, target, detail="", at_most=False):
    if target is None:
        print(f"{name:<44}{figure:>9.2f}  {'':<15}{detail}", flush=True)
        return
    met = figure <= target if at_most else figure >= target
    goal = f"{'≤' if at_most else '≥'} {target}"
    print(f"{name:<44}{figure:>9.2f}  {goal:<8}{'met' if met else 'SHORT':<7}{detail}", flush=True)


def megabytes(process_id, field="VmRSS"):
    """Resident memory on Linux; `VmHWM` is its peak."""
    return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{process_id}/status").read_text())[1]) / 1024
