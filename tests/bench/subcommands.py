#!/usr/bin/python3
"""Measures how the subcommands grow with ten times the frames or clips.

usage: subcommands.py PROGRAM [PATTERN]    Exits with 1 if time or memory grows more than twelvefold.
"""
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

CELL = 16
COLUMNS = 100
MOST_GROWTH = 12
REPEATS = 3


class Cost(NamedTuple):
    seconds: float
    mebibytes: float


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
    listed = [{"name": f"clip{clip}", "frames": cells[clip * length:(clip + 1) * length]} for clip in range(clips)]
    for name in ("sheet", "changed"):
        draw_sheet(folder / f"{name}.png", frames)
        (folder / f"{name}.json").write_text(json.dumps({"images": [{"path": f"{name}.png"}], "clips": listed}))
        run(program, folder, f"slice {name}.json -o {name}.flipsheet")
    run(program, folder, "export sheet.json -o sheet.txt")
    draw_sheet(folder / "changed.png", frames, first=1)
    (folder / "bare").mkdir()
    draw_sheet(folder / "bare/plain.png", frames)

    (folder / "files").mkdir()
    for index in range(frames // 5):
        image = Image.new("RGBA", (CELL, CELL))
        draw_figure(ImageDraw.Draw(image), 0, 0, index)
        image.save(folder / f"files/c{index % max(clips // 5, 1)}a_{index}.png")


def run(program: str, folder: Path, words: str) -> Cost:
    # A child's peak memory starts at its parent's, so a small program stands between and measures.
    with tempfile.NamedTemporaryFile("r") as peak:
        process = subprocess.Popen(["time", "-f", "%M", "-o", peak.name, program, *words.split()], cwd=folder,
                                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            sys.exit(f"flipsheet {words} failed")
        return Cost(usage.ru_utime + usage.ru_stime, int(peak.read()) / 1024)


def least_cost(program: str, folder: Path, words: str) -> Cost:
    stale = (folder / "changed.flipsheet").read_bytes()
    costs = []
    for _ in range(REPEATS):
        costs.append(run(program, folder, words))
        (folder / "changed.flipsheet").write_bytes(stale)
    return Cost(min(cost.seconds for cost in costs), min(cost.mebibytes for cost in costs))


def all_commands(program: str) -> list[str]:
    listing = subprocess.run([program, "formats"], capture_output=True, text=True, check=True).stdout
    formats = [line.split()[0] for line in listing.splitlines()
               if "writes" in line.split()[:4] and not line.startswith("template")]
    return ["slice bare/plain.png -o out/p.flipsheet", "slice files -o out/p.flipsheet",
            "check sheet.flipsheet", "check sheet.json", "check sheet.txt", "trace sheet.flipsheet",
            "update changed.flipsheet", "export sheet.flipsheet -o out/packed.json --pack",
            "export sheet.flipsheet -o out/strips/a.txt --strips",
            *(f"export sheet.flipsheet -f {name} -o out/{name}/a" for name in formats)]


def main() -> int:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    program = str(Path(sys.argv[1]).resolve())
    commands = [words for words in all_commands(program) if "".join(sys.argv[2:]) in words]
    worst = 0.0
    with tempfile.TemporaryDirectory() as scratch:
        folders = []
        for frames, clips in ((1000, 50), (10_000, 500), (1000, 1), (10_000, 1)):
            folders.append(Path(scratch, f"{frames}-{clips}"))
            folders[-1].mkdir()
            make_workload(program, folders[-1], frames, clips)
        print(f"{'CPU and peak memory at 10,000 frames (growth from 1,000)':60}{'500 clips':32}one clip")
        for words in commands:
            costs = [least_cost(program, folder, words) for folder in folders]
            line = f"{words:56}"
            for small, large in (costs[:2], costs[2:]):
                time, memory = large.seconds / small.seconds, large.mebibytes / small.mebibytes
                worst = max(worst, time, memory)
                line += f"{large.seconds * 1000:6.0f} ms ({time:4.1f}x) {large.mebibytes:4.0f} MiB ({memory:3.1f}x)"
            print(line, flush=True)
    print(f"The worst growth is {worst:.1f}x; the target is {MOST_GROWTH}x.")
    return int(worst > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
