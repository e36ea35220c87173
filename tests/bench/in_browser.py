"""The editor in Chromium, beside the desktop's program."""
import json
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from figures import Cost, Figure, cost_of, median_cost
from large_projects import SIDE, draw_huge_sheet
from workloads import public_workloads

ROOT = Path(__file__).resolve().parents[2]
Costs = dict[str, dict[str, float]]


def on_desktop(build: Path, folder: Path) -> Cost:
    """Making a project is the work that the page does too: it also takes each frame's fingerprint."""
    (folder / "new.flipsheet").unlink(missing_ok=True)
    return cost_of([build / "flipsheet", "slice", "grid-4k.png", "-o", "new.flipsheet"], folder)


def in_chromium(sheet: Path) -> Costs:
    costs: Costs = json.loads(subprocess.run([ROOT / "scripts/web.sh", "bench", sheet], check=True,
                                             stdout=subprocess.PIPE).stdout)
    return costs


def freezes(sheet: str, costs: Costs) -> Iterator[Figure]:
    for work, cost in costs.items():
        yield Figure(f"Longest freeze of the page, to {work} {sheet}", cost["longestMs"], "ms", most=100,
                     basis=f"{cost['seconds']:.2f} s in all")


def web(build: Path) -> Iterator[Figure]:
    folder = public_workloads(build)
    if not folder:
        return
    measured = in_chromium(folder / "grid-4k.png")
    desktop = median_cost([on_desktop(build, folder) for _ in range(7)]).seconds
    seconds = measured["open"]["seconds"]
    yield Figure("Open and slice grid-4k in Chromium", seconds / desktop, "×", most=3,
                 basis=f"{seconds:.2f} s; the desktop {desktop:.2f} s")
    yield from freezes("grid-4k", measured)
    yield from freezes("grid-8k", in_chromium(folder / "grid-8k.png"))
    with tempfile.TemporaryDirectory() as scratch:
        keyed = draw_huge_sheet(Path(scratch) / "huge.png", SIDE, (255, 0, 255, 255))
        yield from freezes(f"a keyed {SIDE}²", in_chromium(keyed))
