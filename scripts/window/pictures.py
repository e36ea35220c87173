"""Takes the manual's pictures from the real window.

usage: python3 -m scripts.window.pictures PROGRAM FOLDER [SCENE...]
"""
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .driver import Editor, Screen, wait_until
from .film import Film
from .look_pictures import arrange_attachment, arrange_variants
from .stand_ins import SAMPLES, commonest_colors, write_messy_sheet, write_pack

PROGRAM, FOLDER = Path(sys.argv[1]).resolve(), Path(sys.argv[2])


@contextmanager
def window(width: int = 1280, height: int = 720) -> Iterator[tuple[Editor, Path]]:
    with tempfile.TemporaryDirectory() as home, Screen(width, height) as screen:
        with Editor(screen, PROGRAM, Path(home)) as editor:
            yield editor, Path(home)


def take(editor: Editor, name: str) -> None:
    editor.point((editor.screen.size[0] - 2, editor.screen.size[1] - 2))
    editor.settle()
    editor.screenshot().save(FOLDER / f"{name}.png", optimize=True)


def hero() -> None:
    with window(1600, 940) as (editor, _):
        editor.click("Welcome/Hero")
        editor.click("Clips/attack_right")
        editor.click("Timeline/Unit/frames")
        editor.press("Home", "period", "period")
        editor.click("Preview/Box sword")
        take(editor, "editor")
    with window() as (editor, _):
        editor.click("Welcome/Hero")
        editor.find("Clips/walk_down")
        editor.press("Prior", "Prior", "F5", "f", "space")
        editor.xdotool("keydown", "Right", "key", "--repeat", 45, "period", "keyup", "Right")
        editor.press("j")
        for _ in range(30):
            if "Stage/Hit" not in editor.widgets():
                editor.press("period")
        editor.find("Stage/Hit")
        take(editor, "stage")


def pack() -> None:
    with window() as (editor, home):
        editor.drop(write_pack(home / "fox"))
        editor.find("Gallery/walk_left")
        editor.press("ctrl+a")
        editor.enter("Inspector/Frame rate", "12")
        take(editor, "gallery")
        editor.click("Gallery/walk_right", times=2)
        editor.click("Timeline/Frame 3")
        editor.enter("Inspector/Duration", "160")
        write_pack(home / "fox", longer_walk=True)
        editor.find("Sheet/Changes")
        editor.click("Notice/Dismiss")
        take(editor, "new-art")


def cast() -> None:
    with window() as (editor, home):
        editor.drop(Path(shutil.make_archive(str(home / "skeleton"), "zip", SAMPLES, "skeleton")))
        editor.find("Gallery/walk")
        take(editor, "cast-pack")
        editor.press("ctrl+a")
        editor.enter("Inspector/Frame rate", "12")
        editor.press("ctrl+e")
        editor.click("Export/Export")
        wait_until(lambda: len(list(home.glob("export/skeleton_*"))) == 8, "four variants to be exported")
        editor.press("ctrl+shift+e")
        editor.click("Export/Destination/A picture")
        editor.click("Export/Background/Solid")
        editor.enter("Export/Colour", "#35406b")
        editor.find("Export/Playing")
        take(editor, "cast-export")
        editor.click("Export/Cancel")
        editor.press("shift+F2")
        editor.type("attack")
        editor.click("Rename Clips/Replace")
        editor.type("slash_")
        take(editor, "rename-clips")


def dressing() -> None:
    with window() as (editor, home):
        def run(command: str, answer: str = "") -> None:
            editor.press("ctrl+p")
            for text in filter(None, (command, answer)):
                editor.type(text)
                editor.press("Return")

        editor.drop(*Path(shutil.copytree(SAMPLES / "villager", home / "villager")).iterdir())
        editor.click("Notice/Dismiss")
        run("New Variant", "bald")
        editor.click("Inspector/Layers/hair/Eye")
        editor.press("y")
        run("New Variant", "green")
        greens = ("#3f8f4a", "#2a6238", "#1c3d2a")
        for old, new in zip(commonest_colors(SAMPLES / "villager/trousers.png"), greens):
            editor.click(f"Inspector/Palette/{old}")
            editor.enter("Inspector/Becomes", new)
        run("Play All Variants")
        take(editor, "cast-variants")
        editor.click("Clips/body_up")
        editor.press("Home")
        x, y = editor.find("Preview/Origin").centre
        editor.press("p")
        editor.click((x - 60, y - 84))
        editor.enter("Inspector/Name", "hand")
        editor.click("Inspector/To all")
        editor.click("Inspector/Holds")
        editor.click("Menu/From Another Project or Image…")
        editor.type(shutil.copy(SAMPLES / "torch/torch.png", home))
        editor.press("Return")
        editor.find("Preview/Held by hand")
        editor.click("Inspector/Behind/Clip")
        take(editor, "cast-torch")


def messy_sheet() -> None:
    with window() as (editor, home):
        editor.drop(write_messy_sheet(home / "guard.png"))
        editor.click("Sheet/Frame 7")
        editor.press("F3", "Home", "period", "alt+3")
        take(editor, "loose-sprites")
        editor.press("ctrl+e")
        editor.click("Export/Pack into a new image")
        editor.click("Export/Player")
        editor.click("Menu/Phaser")
        editor.find("Export/Atlas")
        editor.find("Export/Code")
        take(editor, "export")


def store() -> None:
    with window() as (editor, home):
        editor.drop(Path(shutil.copytree(SAMPLES / "skeleton", home / "skeleton")))
        editor.find("Clips/idle")
        editor.click("Bar/Export")
        editor.click("Export/Destination/A picture")
        editor.click("Export/Background/Solid")
        editor.click("Export/Clips")
        editor.click("Menu/All clips together")
        editor.enter("Export/Scale", "2")
        editor.enter("Export/Margin", "12")
        editor.expect("Export/Picture", "480 × 228 px · 24 frames · 2.4 s")
        take(editor, "export-picture")


def looks() -> None:
    for name, arrange in (("variants", arrange_variants), ("attachment", arrange_attachment)):
        with window() as (editor, home):
            arrange(editor, home)
            take(editor, name)


def tuning() -> None:
    with window() as (editor, home):
        editor.drop(Path(shutil.copytree(SAMPLES / "hero", home / "hero")) / "hero.flipsheet")
        editor.find("Clips/walk_down")
        editor.press("Prior", "Prior", "u", "f", "F8")
        editor.drag("Timeline/Frame 2/End", -editor.find("Timeline/Frame 2").w * 4 // 7, 0)
        editor.press("Home", "period", "period", "alt+1")
        take(editor, "compare")


def combo() -> None:
    with window(1440, 860) as (editor, home):
        editor.drop(Path(shutil.copytree(SAMPLES / "fighter", home / "fighter")) / "fighter.flipsheet")
        editor.click("Clips/attack2")
        editor.press("u", "Home", "period", "period")
        editor.click("Preview/Box sword")
        editor.find("Timeline/Waveform rise")
        take(editor, "combo-timeline")
        # Stepping puts each key on its game frame, however busy the machine is.
        editor.press("F5")
        for frames in (12, 15, 23):
            editor.press("j")
            for _ in range(frames):
                editor.press("period")
        editor.expect("Stage/Readout/Hit 3/Link", "1 frame late")
        take(editor, "combo-stage")
        editor.press("shift+F8", "shift+F9", "space")
        editor.enter("Moves/attack3/Start-up", "11")
        editor.press("Escape")
        editor.expect("Stage/Readout/Combo", "Combo: 3 hits, 29 damage")
        editor.expect("Stage/Compared/Readout/Hit 3/Link", "1 frame late")
        take(editor, "moves")


def game() -> None:
    with window() as (editor, home):
        folder = Path(shutil.copytree(SAMPLES.parents[1] / "tests/games/fox", home / "fox"))
        shutil.copy(SAMPLES / "fighter/fighter.png", folder)
        editor.drop(folder / "player.tscn")
        editor.click("Clips/attack")
        editor.click("Timeline/Frame 2")
        editor.enter("Inspector/Duration", "250")
        editor.press("ctrl+b")
        editor.find("Notice")
        take(editor, "write-back")


def tour() -> None:
    with window() as (editor, home):
        sheet = Path(shutil.copy(SAMPLES / "orb/orb.png", home))
        time.sleep(2)
        film = Film(editor)
        film.carried = str(sheet)
        film.glide((620, 250), 8)
        film.hold(0.4)
        film.carried = ""
        editor.drop(sheet)
        editor.find("Timeline/Frame 4/End")
        film.hold(1.6)
        x, y = editor.find("Timeline/Frame 4/End").centre
        film.glide((x, y))
        editor.xdotool("mousedown", 1)
        film.glide((x + editor.find("Timeline/Frame 5").w, y), 7)
        editor.xdotool("mouseup", 1)
        film.click("Timeline/Ping-pong")
        film.hold(1.6)
        film.click("Bar/Export")
        film.hold(1.2)
        film.click("Export/Export")
        film.hold(1.6)
        film.save(FOLDER / "tour.gif")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for scene in (hero, pack, cast, dressing, messy_sheet, store, tuning, combo, game, looks, tour):
        if len(sys.argv) == 3 or scene.__name__ in sys.argv[3:]:
            scene()
