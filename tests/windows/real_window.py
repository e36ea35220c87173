"""Starts flipsheet.exe under Wine and Xvfb, and works it with a real mouse and keyboard.

usage: real_window.py PROGRAM [SCREENSHOT_FOLDER]

It needs the prefix that WINEPREFIX names to itself.
"""
import json
import os
import shutil
import sys
import tempfile
import unittest
from pathlib import Path

from PIL import Image, ImageChops

from scripts.window.driver import Screen, wait_until
from scripts.window.stand_ins import SAMPLES, commonest_colors
from scripts.window.wine import WineEditor, run_on, stop_wine

PROGRAM = Path(sys.argv[1]).resolve()
SCREENSHOTS = Path(sys.argv[2]) if len(sys.argv) > 2 else None
USERS = Path(os.environ["WINEPREFIX"], "drive_c/users")
TROUSERS = commonest_colors(SAMPLES / "villager/trousers.png")[0]
DESKTOP_KEY = r"HKCU\Control Panel\Desktop"


def unsaved_work() -> list[Path]:
    return list(USERS.glob("*/AppData/Local/Flipsheet/unsaved/*/*.unsaved"))


def forget_everything() -> None:
    for folder in USERS.glob("*/AppData/*/Flipsheet"):
        shutil.rmtree(folder)


class Window(unittest.TestCase):
    screen: Screen
    size = 1280, 720

    @classmethod
    def setUpClass(cls) -> None:
        # Windows keeps room for the title bar.
        cls.screen = cls.enterClassContext(Screen(*cls.size, spare=40))
        stop_wine()
        cls.addClassCleanup(stop_wine)

    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.folder = self.home / "héros 勇者"
        self.folder.mkdir()
        self.sheet = Path(shutil.copy(SAMPLES / "orb/orb.png", self.folder / "örb 玉.png"))
        forget_everything()
        self.addCleanup(forget_everything)

    def start(self, *paths: Path, **variables: str) -> WineEditor:
        return self.enterContext(WineEditor(self.screen, PROGRAM, self.home, *paths, **variables))

    def photograph(self, editor: WineEditor, name: str) -> None:
        if SCREENSHOTS:
            SCREENSHOTS.mkdir(parents=True, exist_ok=True)
            editor.screenshot().save(SCREENSHOTS / f"{name}.png")


class AtFullSize(Window):
    def test_a_sheet_is_opened_retimed_saved_exported_and_recovered(self) -> None:
        # The dialog starts in the folder of the last file, so only a plain name has to be typed.
        plain = Path(shutil.copy(self.sheet, self.folder / "orb.png"))
        # Xlib can deadlock when Wine builds a dialog while Mesa draws on the same connection.
        editor = self.start(self.sheet, FLIPSHEET_RENDERER="software")
        editor.expect("Inspector/File", self.sheet.name)
        editor.press("ctrl+o")
        editor.window_named("^Open")
        drawn = editor.frames_drawn()
        wait_until(lambda: editor.frames_drawn() > drawn + 3, "the clip to play on behind the dialog")
        self.photograph(editor, "dialog")
        editor.answer_dialog("^Open", plain.name)
        editor.expect("Inspector/File", plain.name)

        editor.press("ctrl+s")
        editor.answer_dialog("^Save Project", "unwanted", "Escape")
        editor.click("Timeline/Frame 2")
        editor.enter("Inspector/Duration", "250")
        editor.expect("Bar/Projects/orb", "unsaved")
        editor.press("ctrl+s")
        editor.answer_dialog("^Save Project", "spell")
        editor.expect("Bar/Projects/spell", "saved")
        self.assertEqual([file.name for file in self.folder.glob("*.flipsheet")], ["spell.flipsheet"])
        project = json.loads((self.folder / "spell.flipsheet").read_bytes())
        self.assertEqual(project["sheets"][0]["path"], "orb.png")

        editor.press("ctrl+e")
        editor.click("Export/Export")
        exported = self.folder / "export/spell.json"
        wait_until(exported.exists, "the export")
        frames = json.loads(exported.read_bytes())["clips"][0]["frames"]
        self.assertEqual([frame["duration_ms"] for frame in frames[:3]], [100, 250, 100])
        editor.settle()
        self.photograph(editor, "100")

        editor.click("Timeline/Frame 3")
        editor.enter("Inspector/Duration", "345")
        wait_until(lambda: any(b": 345" in file.read_bytes() for file in unsaved_work()), "the journal")
        wait_until(lambda: any(b"spell.flipsheet" in file.read_bytes() for file in
                               USERS.glob("*/AppData/Roaming/Flipsheet/preferences.json")), "the preferences")
        editor.process.kill()
        editor.process.wait()

        editor = self.start()
        editor.click("Prompt/Recover")
        editor.expect("Timeline/Frame 3", "345 ms")
        editor.press("ctrl+s")
        editor.expect("Bar/Projects/spell", "saved")
        editor.xdotool("key", "ctrl+q")
        self.assertEqual(editor.process.wait(60), 0)
        self.assertEqual(unsaved_work(), [])

    def test_dropped_work_outlasts_logging_off(self) -> None:
        editor = self.start(FLIPSHEET_JOBS="slices")
        editor.drop(Path(shutil.copytree(SAMPLES / "guard", self.folder / "guard")))
        editor.find("Bar/Projects/guard")
        editor.press("ctrl+n")
        editor.find("Bar/Projects/Untitled")
        editor.drop(self.sheet, Path(shutil.copy(SAMPLES / "gems/gems.png", self.folder)))
        for name in (self.sheet.name, "gems.png"):
            editor.find(f"Sheets/{name}")
        editor.click("Timeline/Frame 1")
        editor.click("Inspector/Duration")
        editor.type("678")
        run_on(self.screen, "wine", "wineboot", "--end-session", "--shutdown")
        editor.process.wait(60)
        self.assertTrue(any(b": 678" in file.read_bytes() for file in unsaved_work()))

    def test_a_villager_is_stacked_dressed_given_a_torch_and_exported(self) -> None:
        art = Path(shutil.copytree(SAMPLES / "villager", self.folder / "villager"))
        shutil.copy(SAMPLES / "torch/torch.png", self.folder)
        editor = self.start(FLIPSHEET_RENDERER="software")
        editor.drop(*art.iterdir())
        editor.find("Inspector/Layers/dagger/Eye")
        self.photograph(editor, "stack")
        for name, target in (("bald", "Layers/hair/Eye"), ("green", f"Palette/{TROUSERS}")):
            editor.click("Inspector/New Variant")
            editor.type(name)
            editor.press("Return")
            editor.click(f"Inspector/{target}")
        editor.enter("Inspector/Becomes", "#3f8f4a")
        editor.click("Preview/Play All Variants")
        editor.find("Gallery/green/Picture")
        self.photograph(editor, "variants")

        editor.click("Clips/body_up")
        editor.press("Home", "p")
        editor.click("Preview/Canvas")
        editor.enter("Inspector/Name", "hand")
        editor.click("Inspector/To all")
        editor.click("Inspector/Holds")
        editor.click("Menu/From Another Project or Image…")
        editor.answer_dialog("^Choose", r"..\torch.png")
        editor.find("Preview/Held by hand")
        editor.click("Inspector/Behind/Clip")
        self.assertIn("behind", editor.find("Preview/Held by hand").text)
        self.photograph(editor, "torch")

        editor.press("ctrl+e")
        editor.find("Export/Export")
        self.photograph(editor, "export")
        editor.click("Export/Export")
        wait_until(lambda: len(list(self.folder.rglob("export/*.json"))) == 3, "three variants")
        colors = {}
        for file in self.folder.rglob("export/*.json"):
            clips = json.loads(file.read_bytes())["clips"]
            self.assertEqual([clip["name"] for clip in clips if all(
                frame.get("points", [{}])[0].get("behind") for frame in clip["frames"])], ["body_up"])
            pixels = Image.open(file.with_suffix(".png")).convert("RGB").getdata()
            colors[file.stem.split("_")[-1]] = {"#" + bytes(pixel).hex() for pixel in pixels}
        self.assertLess(colors["bald"], colors["default"])
        self.assertEqual(colors["green"] ^ colors["bald"], {TROUSERS, "#3f8f4a"})

    def test_without_opengl_it_looks_the_same(self) -> None:
        with self.start(self.sheet, FLIPSHEET_RENDERER="opengl3") as editor:
            editor.rest_on_first_frame()
            wanted = editor.screenshot()
        # The thumbnails above stop wherever they were.
        still = (0, 220, *self.size)
        editor = self.start(self.sheet, MESA_GL_VERSION_OVERRIDE="2.1")
        editor.rest_on_first_frame()
        wait_until(lambda: sum(ImageChops.difference(editor.screenshot(), wanted).crop(still)
                               .convert("L").histogram()[16:]) < 1000, "the same picture")
        self.assertIn("the renderer is direct3d", (self.home / "printed.txt").read_text())
        self.photograph(editor, "direct3d")


class Enlarged(Window):
    size = 1920, 1080

    def set_dots_per_inch(self, dots: int) -> None:
        run_on(self.screen, "wine", "reg", "add", DESKTOP_KEY, "/v", "LogPixels", "/t", "REG_DWORD",
               "/d", str(dots), "/f")
        stop_wine()

    def test_at_150_percent_all_is_larger_and_the_size_is_remembered_unscaled(self) -> None:
        self.addCleanup(self.set_dots_per_inch, 96)
        self.set_dots_per_inch(144)
        editor = self.start(self.sheet)
        editor.click("Timeline/Frame 2")
        self.assertEqual(editor.find("Bar/Export").h, 42)
        self.photograph(editor, "150")
        editor.xdotool("key", "ctrl+q")
        self.assertEqual(editor.process.wait(60), 0)
        kept = json.loads(next(USERS.glob("*/AppData/Roaming/Flipsheet/preferences.json")).read_bytes())
        self.assertEqual((kept["window_width"], kept["window_height"]), (1280, 720))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[3:])
