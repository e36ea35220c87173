"""Starting, memory and idling of the real window under Xvfb, beside an empty SDL and ImGui window."""
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from figures import Cost, Figure, median_cost
from scripts.window.driver import Editor, Screen

SAMPLE = Path(__file__).resolve().parents[2] / "assets/samples/hero/hero.flipsheet"
IDLE_SECONDS = 10


def start(command: Sequence[str | Path], screen: Screen, report: Path, sign: str) -> Cost:
    """The time until the program's report holds `sign`, and its memory half a second later."""
    report.unlink(missing_ok=True)
    environment = {"DISPLAY": screen.name, "HOME": str(report.parent), "FLIPSHEET_WIDGET_MAP": str(report)}
    started = time.monotonic()
    with subprocess.Popen(command, env=environment) as process:
        while not (report.exists() and sign in report.read_text()):
            if process.poll() is not None:
                raise RuntimeError(f"{command[0]} has ended")
            time.sleep(0.002)
        seconds = time.monotonic() - started
        time.sleep(0.5)
        pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
        process.kill()
    return Cost(seconds, pages * os.sysconf("SC_PAGE_SIZE") / 2 ** 20)


def cpu_seconds(process: int) -> float:
    fields = Path(f"/proc/{process}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def idling(editor: Editor, state: str) -> Iterator[Figure]:
    time.sleep(3)
    frames, seconds = editor.frames_drawn(), cpu_seconds(editor.process.pid)
    time.sleep(IDLE_SECONDS)
    spent = cpu_seconds(editor.process.pid) - seconds
    yield Figure(f"{state}, share of a core", 100 * spent / IDLE_SECONDS, "%", most=0.5)
    yield Figure(f"{state}, frames drawn", editor.frames_drawn() - frames, "", most=0)


def window(build: Path) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as home, Screen(1920, 1080) as screen:
        report, program = Path(home, "report"), build / "flipsheet"
        turns = [(start([build / "tests/bench/window_baseline", report], screen, report, "shown"),
                  start([program, SAMPLE], screen, report, "Preview/Picture"),
                  start([program], screen, report, "Welcome/")) for _ in range(12)]
        # The first turn fills the graphics driver's cache of shaders.
        bare, sample, empty = (median_cost(costs) for costs in zip(*turns[1:]))
        yield Figure("First frame with a sample", sample.seconds / bare.seconds, "×", most=1.5,
                     basis=f"{sample.seconds * 1000:.0f} ms; empty window {bare.seconds * 1000:.0f} ms")
        yield Figure("Empty editor, memory beyond the window's", empty.mebibytes - bare.mebibytes, "MiB",
                     most=25, basis=f"empty window {bare.mebibytes:.0f} MiB")

        with Editor(screen, program, Path(home), SAMPLE) as editor:
            editor.point("Status/Hint")
            editor.expect("Timeline/State", "playing")
            editor.press("space")
            yield from idling(editor, "Paused")
            editor.press("space")
            editor.xdotool("windowunmap", editor.window)
            yield from idling(editor, "Playing but hidden")
