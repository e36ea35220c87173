"""Starts Flipsheet on a display of its own, and works it by the names of its widgets."""
import os
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from PIL import ImageGrab

from .drop import drop_files

PATIENCE = 60


@dataclass
class Widget:
    x: int
    y: int
    w: int
    h: int
    text: str

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.w // 2, self.y + self.h // 2

    @property
    def box(self) -> tuple[int, int, int, int]:
        return self.x, self.y, self.x + self.w, self.y + self.h


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.02)


class Screen:
    """An Xvfb server. Below the size that a window fills, it has `spare` rows."""

    def __init__(self, width: int, height: int, spare: int = 0) -> None:
        reading, writing = os.pipe()
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writing), "-screen", "0", f"{width}x{height + spare}x24",
             "-nolisten", "tcp", "-noreset"], pass_fds=[writing], stderr=subprocess.DEVNULL)
        os.close(writing)
        with os.fdopen(reading) as numbers:
            self.name = ":" + numbers.readline().strip()
        self.size = width, height

    def __enter__(self) -> "Screen":
        return self

    def __exit__(self, *failure: object) -> None:
        self.server.terminate()
        self.server.wait()


class Editor:
    """The program, filling a screen. It keeps its preferences and its journal under `home`."""

    def __init__(self, screen: Screen, program: Path, home: Path, *paths: Path, **variables: str) -> None:
        self.screen = screen
        self.map = home / "widgets.tsv"
        self.map.unlink(missing_ok=True)
        inherited = {name: value for name, value in os.environ.items()
                     if not name.startswith(("XDG_", "SDL_", "WAYLAND_", "GDK_"))}
        self.environment = {**inherited, "DISPLAY": screen.name, "HOME": str(home)}
        self.process = self.launch(program, paths, variables)
        # Until then the program may still place its window itself.
        self.find("Frame")
        self.window = self.window_named("Flipsheet")
        self.xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, *screen.size,
                     "windowfocus", self.window)
        self.settle()

    def launch(self, program: Path, paths: Sequence[Path],
               variables: dict[str, str]) -> subprocess.Popen[bytes]:
        # With no PATH it finds no desktop dialog, and shows its own.
        own = {"FLIPSHEET_WIDGET_MAP": str(self.map), "PATH": "/nonexistent", **variables}
        return subprocess.Popen([program, *paths], env={**self.environment, **own})

    def windows_named(self, pattern: str) -> list[str]:
        # The search also fails when any window closes meanwhile.
        return subprocess.run(["xdotool", "search", "--onlyvisible", "--name", pattern], env=self.environment,
                              check=False, capture_output=True, text=True, timeout=PATIENCE).stdout.split()

    def window_named(self, pattern: str) -> str:
        found: list[str] = []

        def look() -> bool:
            found.extend(self.windows_named(pattern))
            return bool(found)

        wait_until(look, f"a window named {pattern}")
        return found[0]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.process.kill()
        self.process.wait()

    def xdotool(self, *arguments: object) -> str:
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.environment, check=True,
                              capture_output=True, text=True, timeout=PATIENCE).stdout

    def widgets(self) -> dict[str, Widget]:
        if self.process.poll() is not None:
            raise RuntimeError(f"the editor has ended with {self.process.returncode}")
        lines = self.map.read_text(errors="replace").split("\n")[:-1] if self.map.exists() else []
        rows = [line.split("\t") for line in reversed(lines)]
        return {row[0]: Widget(int(row[1]), int(row[2]), int(row[3]), int(row[4]), row[5]) for row in rows}

    def find(self, path: str) -> Widget:
        found: list[Widget] = []

        def look() -> bool:
            if widget := self.widgets().get(path):
                found.append(widget)
            return bool(found)

        wait_until(look, path)
        return found[0]

    def frames_drawn(self) -> int:
        return int(self.find("Frame").text)

    def settle(self) -> None:
        """Returns once the window has drawn a few frames more, or has gone to sleep."""
        start = last = self.frames_drawn()
        changed = time.monotonic()
        while last < start + 4 and time.monotonic() - changed < 0.6:
            time.sleep(0.02)
            if (count := self.frames_drawn()) != last:
                last, changed = count, time.monotonic()

    def expect(self, path: str, text: str) -> None:
        wait_until(lambda: self.find(path).text == text, f"{path} to read {text}")

    def point(self, target: str | tuple[int, int]) -> None:
        self.xdotool("mousemove", *(self.find(target).centre if isinstance(target, str) else target))

    def click(self, target: str | tuple[int, int], times: int = 1) -> None:
        self.point(target)
        self.xdotool("click", "--repeat", times, "--delay", 40, 1)
        self.settle()

    def drag(self, target: str | tuple[int, int], dx: int, dy: int) -> None:
        self.point(target)
        self.xdotool("mousedown", 1, "mousemove_relative", "--", dx, dy, "mouseup", 1)
        self.settle()

    def press(self, *keys: str) -> None:
        self.xdotool("key", *keys)
        self.settle()

    def type(self, text: str) -> None:
        self.xdotool("type", "--", text)
        self.settle()

    def enter(self, path: str, text: str) -> None:
        self.click(path)
        self.type(text)
        self.press("Return")

    def drop(self, *paths: Path) -> None:
        drop_files(self.screen.name, int(self.window), list(paths))
        self.settle()

    def rest_on_first_frame(self) -> None:
        """Leaves a picture that is the same on every run."""
        width, height = self.screen.size
        wait_until(lambda: self.find("Status/Hint").box[3] >= height - 4, "the window to fill the screen")
        self.point((width * 2 // 3, 4))
        self.expect("Timeline/State", "playing")
        self.press("space")
        self.expect("Timeline/State", "paused")
        self.press("Home")
        self.find("Inspector/Flip/X")
        drawn: list[bytes] = []

        def is_still() -> bool:
            self.settle()
            drawn.append(self.screenshot().tobytes())
            return drawn[-2:] == [drawn[-1]] * 2

        wait_until(is_still, "the picture to stand still")

    def screenshot(self) -> Any:
        return ImageGrab.grab((0, 0, *self.screen.size), xdisplay=self.screen.name)
