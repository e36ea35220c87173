"""A folder of thousands of strips, and a sheet of the largest size, in the real window under Xvfb."""
import tempfile
import time
from collections.abc import Iterator
from itertools import islice, product
from pathlib import Path

from PIL import Image, ImageDraw

from figures import MOST_GROWTH, Figure
from real_window_costs import cpu_seconds, idling
from scripts.window.driver import Editor, Screen, wait_until
from subcommands import CELL, draw_figure

STRIPS = 5000
ACTIONS = ("idle", "walk", "run", "jump", "attack")
SIDE = 16384
HUGE_CELL = 256


def draw_strip(path: Path, number: int, frames: int = 6) -> None:
    image = Image.new("RGBA", (frames * CELL, CELL))
    for frame in range(frames):
        draw_figure(ImageDraw.Draw(image), frame * CELL, 0, number * 7 + frame)
    image.resize((image.width * 2, image.height * 2), Image.Resampling.NEAREST).save(path)


def draw_strips(folder: Path, count: int, are_variants: bool) -> list[Path]:
    """Named as the actions of many heroes, which become variants, or each as a clip of its own."""
    folder.mkdir()
    names = ([f"hero{number // len(ACTIONS)}_{ACTIONS[number % len(ACTIONS)]}" for number in range(count)]
             if are_variants else map("".join, islice(product("bfgkpz", "aeiou", repeat=3), count)))
    paths = [folder / f"{name}.png" for name in names]
    for number, path in enumerate(paths):
        draw_strip(path, number)
    return paths


def draw_huge_sheet(path: Path, side: int, background: tuple[int, int, int, int]) -> Path:
    image = Image.new("RGBA", (side, side), background)
    draw = ImageDraw.Draw(image)
    for number in range((side // HUGE_CELL) ** 2):
        top, left = (HUGE_CELL * step for step in divmod(number, side // HUGE_CELL))
        draw.ellipse((left + 40 + number % 9, top + 20, left + 210, top + 240), (number % 200, 120, 60, 255))
    image.save(path, compress_level=1)
    return path


def wait_for_project(editor: Editor) -> None:
    wait_until(lambda: "Timeline/State" in editor.widgets(), "the project")


def new_home(folder: Path) -> Path:
    """In an earlier run's, the editor would offer to recover that run's work."""
    return Path(tempfile.mkdtemp(dir=folder))


def seconds_until_noticed(editor: Editor, strip: Path) -> float:
    started = time.monotonic()
    draw_strip(strip, STRIPS, frames=7)
    wait_until(lambda: any(path == "Notice" and (strip.name in widget.text or "follow" in widget.text)
                           for path, widget in editor.widgets().items()), f"news of {strip.name}")
    return time.monotonic() - started


def many_strips(screen: Screen, program: Path, home: Path, kind: str) -> Iterator[Figure]:
    costs = []
    for count in (STRIPS // 10, STRIPS):
        strips = draw_strips(home / f"{kind}{count}", count, kind == "variants")
        started = time.monotonic()
        with Editor(screen, program, new_home(home), strips[0].parent) as editor:
            wait_for_project(editor)
            seconds = time.monotonic() - started
            costs.append(cpu_seconds(editor.process.pid))
            if count < STRIPS:
                continue
            yield Figure(f"Opening {count} strips as {kind} (wall time)", seconds, "s",
                         most=5, basis=f"{costs[1]:.1f} s of CPU time")
            yield Figure("CPU time against a tenth of them", costs[1] / costs[0], "×", most=MOST_GROWTH)
            editor.point("Status/Hint")
            editor.press("space")
            wait_until(lambda: "Notice" not in editor.widgets(), "the notices to go")
            yield from idling(editor, "Paused with them")
            yield Figure("Until a changed strip is followed",
                         seconds_until_noticed(editor, strips[count // 2]), "s", most=10)


def megabytes(editor: Editor, field: str) -> float:
    status = Path(f"/proc/{editor.process.pid}/status").read_text()
    return int(status.partition(field + ":")[2].split()[0]) * 1024 / 1e6


def huge_sheets(screen: Screen, program: Path, home: Path) -> Iterator[Figure]:
    for kind, background in (("transparent", (0, 0, 0, 0)), ("keyed", (255, 0, 255, 255))):
        held = []
        for side in (20 * HUGE_CELL, SIDE):
            sheet = draw_huge_sheet(home / "huge.png", side, background)
            with Editor(screen, program, new_home(home), sheet) as editor:
                wait_for_project(editor)
                editor.press("space")
                time.sleep(5)
                held.append(megabytes(editor, "VmRSS"))
                peak = megabytes(editor, "VmHWM")
        pixels = SIDE * SIDE * 4 / 1e6
        yield Figure(f"A {kind} sheet of {SIDE}², memory against its pixels", held[1] / pixels, "×", most=1.5,
                     basis=f"{held[1]:.0f} MB; {peak:.0f} MB while it opens")
        yield Figure("Against a tenth of the pixels", held[1] / held[0], "×", most=MOST_GROWTH)


def large(build: Path) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as home, Screen(1920, 1080) as screen:
        for kind in ("clips", "variants"):
            yield from many_strips(screen, build / "flipsheet", Path(home), kind)
        yield from huge_sheets(screen, build / "flipsheet", Path(home))
