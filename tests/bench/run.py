"""Prints each figure of docs/performance.md beside its target. Exits with 1 if one is missed.

usage: run.py BUILD_FOLDER [GROUP...]
"""
import sys
from pathlib import Path

from in_browser import web
from in_process import commands, edits, interface, project, runtime, variants
from large_projects import large
from real_window_costs import window
from subcommands import growth
from workloads import sheets

GROUPS = {group.__name__: group for group in (interface, edits, commands, project, variants, runtime, window,
                                              large, sheets, web, growth)}


def main() -> int:
    names = sys.argv[2:] or list(GROUPS)
    if len(sys.argv) < 2 or not set(names) <= set(GROUPS):
        sys.exit(f"{__doc__}The groups are {', '.join(GROUPS)}.")
    measured = missed = 0
    for name in names:
        print(f"\n{name}", flush=True)
        for figure in GROUPS[name](Path(sys.argv[1]).resolve()):
            print(f"  {figure}".rstrip(), flush=True)
            measured += 1
            missed += not figure.holds()
    if not measured:
        sys.exit("Nothing was measured.")
    print(f"\nTargets missed: {missed}")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
