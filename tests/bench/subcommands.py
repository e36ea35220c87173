"""How the subcommands grow with ten times the frames or clips."""
import json
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw

from figures import MOST_GROWTH, Cost, Figure, cost_of

CELL = 16
COLUMNS = 100
REPEATS = 3
# In one row, 10,000 frames would be wider than an image may be.
OPTIONS = {"sheet": " --columns 20"}


def draw_figure(draw: ImageDraw.ImageDraw, left: int, top: int, number: int) -> None:
    colour = (number * 37 % 256, number // 256 * 41 % 256, number * 11 % 251, 255)
    draw.rectangle((left + 4, top + 3, left + 10, top + 13), fill=colour)
    draw.rectangle((left + 11, top + 4 + number % 7, left + 12, top + 5 + number % 7), fill="white")


def draw_sheet(path: Path, frames: int, first: int = 0) -> None:
    image = Image.new("RGBA", (COLUMNS * CELL, frames // COLUMNS * CELL))
    draw = ImageDraw.Draw(image)
    for index in range(frames):
        draw_figure(draw, index % COLUMNS * CELL, index // COLUMNS * CELL, first + index)
    image.save(path)


def make_workload(program: str, folder: Path, frames: int, clips: int) -> None:
    """A sheet with its project and game files, the same project with changed art, and numbered files."""
    length = frames // clips
    cells = [{"x": index % COLUMNS * CELL, "y": index // COLUMNS * CELL, "w": CELL, "h": CELL,
              "duration_ms": 20 + index % 3 * 20} for index in range(frames)]
    listed = [{"name": f"clip{clip}", "frames": cells[clip * length:(clip + 1) * length]}
              for clip in range(clips)]
    for name in ("sheet", "changed"):
        draw_sheet(folder / f"{name}.png", frames)
        definition = {"images": [{"path": f"{name}.png"}], "clips": listed}
        (folder / f"{name}.json").write_text(json.dumps(definition))
        run(program, folder, f"slice {name}.json -o {name}.flipsheet")
    run(program, folder, "export sheet.json -o sheet.txt")
    project = (folder / "sheet.flipsheet").read_text()
    (folder / "theirs.flipsheet").write_text(project.replace('"duration_ms": 20', '"duration_ms": 30'))
    (folder / "ours.flipsheet").write_text(project.replace('"duration_ms": 40', '"duration_ms": 50'))
    draw_sheet(folder / "changed.png", frames, first=1)
    (folder / "bare").mkdir()
    draw_sheet(folder / "bare/plain.png", frames)

    (folder / "files").mkdir()
    for index in range(frames // 5):
        image = Image.new("RGBA", (CELL, CELL))
        draw_figure(ImageDraw.Draw(image), 0, 0, index)
        image.save(folder / f"files/c{index % max(clips // 5, 1)}a_{index}.png")


def run(program: str, folder: Path, words: str) -> Cost:
    return cost_of([program, *words.split()], folder)


def run_and_restore(program: str, folder: Path, words: str) -> Cost:
    rewritten = {folder / name: (folder / name).read_bytes()
                 for name in ("changed.flipsheet", "ours.flipsheet")}
    cost = run(program, folder, words)
    for path, contents in rewritten.items():
        path.write_bytes(contents)
    return cost


def least_costs(program: str, folders: list[Path], words: str) -> list[Cost]:
    """The folders take turns, so that a slow spell of the machine does not fall on one alone."""
    turns = [[run_and_restore(program, folder, words) for folder in folders] for _ in range(REPEATS)]
    return [Cost(min(cost.seconds for cost in costs), min(cost.mebibytes for cost in costs))
            for costs in zip(*turns)]


def all_commands(program: str) -> list[str]:
    listing = subprocess.run([program, "formats"], capture_output=True, text=True, check=True).stdout
    formats = [line.split()[0] for line in listing.splitlines()
               if "writes" in line.split()[:4] and not line.startswith("template")]
    return ["slice bare/plain.png -o out/p.flipsheet", "slice files -o out/p.flipsheet",
            "check sheet.flipsheet", "check sheet.json", "check sheet.txt", "trace sheet.flipsheet",
            "update changed.flipsheet", "export sheet.flipsheet -o out/packed.json --pack",
            "merge sheet.flipsheet ours.flipsheet theirs.flipsheet", "diff sheet.flipsheet theirs.flipsheet",
            "export sheet.flipsheet -o out/strips/a.txt --strips",
            *(f"export sheet.flipsheet -f {name} -o out/{name}/a{OPTIONS.get(name, '')}" for name in formats)]


def growth(build: Path) -> Iterator[Figure]:
    program = str(build / "flipsheet")
    with tempfile.TemporaryDirectory() as scratch:
        folders = []
        for frames, clips in ((1000, 50), (10_000, 500), (1000, 1), (10_000, 1)):
            folders.append(Path(scratch, f"{frames}-{clips}"))
            folders[-1].mkdir()
            make_workload(program, folders[-1], frames, clips)
        for words in all_commands(program):
            costs = least_costs(program, folders, words)
            time, memory = (max(costs[1][kind] / costs[0][kind], costs[3][kind] / costs[2][kind])
                            for kind in (0, 1))
            yield Figure(words, max(time, memory), "×", most=MOST_GROWTH,
                         basis=f"time {time:.1f}×, memory {memory:.1f}×; {costs[1].seconds * 1000:.0f} ms")
