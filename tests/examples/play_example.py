"""Plays an example game with real keys on an X display, and checks what it draws and prints."""
import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageChops, ImageGrab

HERO = Path(__file__).resolve().parents[2] / "assets/samples/hero"
CELL = 48
ZOOM = 4
ROWS = [f"{state}_{facing}" for state in ("idle", "walk", "attack")
        for facing in ("down", "left", "right", "up")]
CENTRE = (80, 60)  # in the game's pixels


def keyboard(*words: str) -> None:
    subprocess.run(["xdotool", *words], check=True, timeout=60)


class Game:
    def __init__(self, process: subprocess.Popen[bytes], folder: Path) -> None:
        self.process = process
        self.folder = folder

    def output(self) -> str:
        return (self.folder / "output").read_text()

    def wait(self, what: str, happened: Callable[[], bool]) -> None:
        deadline = time.monotonic() + 60
        while not happened():
            if self.process.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"The game never {what}. It printed:\n{self.output()}")
            time.sleep(0.03)
        print("The game", what)

    def prints(self, text: str) -> None:
        self.wait(f"printed '{text}'", lambda: text in self.output())

    def frames_shown(self, clip: str, feet: tuple[int, int]) -> set[int]:
        """The frames of the sheet's row whose every opaque pixel is on the screen."""
        screen = ImageGrab.grab()
        screen = screen.resize((screen.width // ZOOM, screen.height // ZOOM), Image.Resampling.NEAREST)
        seen = screen.crop((feet[0] - 24, feet[1] - 42, feet[0] + 24, feet[1] + 6)).convert("RGB")
        sheet = Image.open(self.folder / "hero.png").convert("RGBA")
        top = ROWS.index(clip) * CELL
        found = set()
        for index in range(sheet.width // CELL):
            cell = sheet.crop((index * CELL, top, (index + 1) * CELL, top + CELL))
            expected = Image.composite(cell.convert("RGB"), seen, cell)
            if cell.getchannel("A").getbbox() and not ImageChops.difference(expected, seen).getbbox():
                found.add(index)
        return found

    def animates(self, clip: str, feet: tuple[int, int] = CENTRE) -> None:
        seen: set[int] = set()

        def two_frames() -> bool:
            seen.update(self.frames_shown(clip, feet))
            return len(seen) >= 2
        self.wait(f"showed two frames of {clip}", two_frames)


@contextmanager
def running(program: Path) -> Iterator[Game]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(shutil.copytree(HERO, Path(name) / "hero"))
        with (folder / "output").open("wb") as output:
            process = subprocess.Popen([program, folder / "hero.json"], stdout=output, stderr=output)
        try:
            game = Game(process, folder)
            window = ("search", "--sync", "--onlyvisible", "--name", "Flipsheet with")
            keyboard(*window, "windowmove", "0", "0")
            game.animates("idle_down")
            keyboard(*window, "windowfocus", "--sync")
            yield game
            keyboard("key", "Escape")
            if process.wait(60) != 0:
                sys.exit(f"The game failed as it ended:\n{game.output()}")
        finally:
            process.kill()
            process.wait()


def check_reload(game: Game) -> None:
    definition = game.folder / "hero.json"
    text = definition.read_text()
    definition.write_text(text[:len(text) // 2])
    game.prints("parse error")
    game.animates("idle_down")

    export = json.loads(text)
    clips = {clip["name"]: clip for clip in export["clips"]}
    clips["idle_down"]["frames"] = clips["idle_up"]["frames"]
    definition.write_text(json.dumps(export))
    game.animates("idle_up")

    red, green, blue, alpha = Image.open(HERO / "hero.png").split()
    Image.merge("RGBA", (blue, green, red, alpha)).save(game.folder / "hero.png")
    game.animates("idle_up")


def play_sdl2(game: Game) -> None:
    check_reload(game)
    keyboard("key", "j")
    game.prints("hit for 12")
    keyboard("keydown", "Left")
    game.animates("walk_left")
    keyboard("keydown", "Up")
    game.animates("walk_up")
    keyboard("keyup", "Left", "keyup", "Up")
    game.animates("idle_up")


def play_sfml(game: Game) -> None:
    left_edge = (CENTRE[0] - 56, CENTRE[1])
    keyboard("keydown", "Left")
    game.animates("walk_left", left_edge)
    keyboard("keyup", "Left")
    game.animates("idle_left", left_edge)
    keyboard("keydown", "j")
    game.animates("attack_left", left_edge)
    keyboard("keyup", "j")
    game.animates("idle_left", left_edge)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("example", choices=["sdl2", "sfml"])
    parser.add_argument("program", type=Path)
    args = parser.parse_args()
    with running(args.program) as game:
        (play_sdl2 if args.example == "sdl2" else play_sfml)(game)
        game.prints("event swing")
        game.prints("event footstep")


if __name__ == "__main__":
    main()
