"""The editor in Chromium, beside the desktop's program."""
import json
import subprocess
from collections.abc import Iterator
from pathlib import Path

from figures import Cost, Figure, cost_of, median_cost
from workloads import public_workloads

ROOT = Path(__file__).resolve().parents[2]


def on_desktop(build: Path, folder: Path) -> Cost:
    """Making a project is the work that the page does too: it also takes each frame's fingerprint."""
    (folder / "new.flipsheet").unlink(missing_ok=True)
    return cost_of([build / "flipsheet", "slice", "grid-4k.png", "-o", "new.flipsheet"], folder)


def web(build: Path) -> Iterator[Figure]:
    folder = public_workloads(build)
    if not folder:
        return
    measured = json.loads(subprocess.run([ROOT / "scripts/web.sh", "bench", folder / "grid-4k.png"],
                                         check=True, stdout=subprocess.PIPE).stdout)
    desktop = median_cost([on_desktop(build, folder) for _ in range(7)]).seconds
    seconds = measured["open"]["seconds"]
    yield Figure("Open and slice grid-4k in Chromium", seconds / desktop, "×", most=3,
                 basis=f"{seconds:.2f} s; the desktop {desktop:.2f} s")
    for work, cost in measured.items():
        yield Figure(f"Longest freeze of the page, to {work} grid-4k", cost["longestMs"], "ms", most=100,
                     basis=f"{cost['seconds']:.2f} s in all")
