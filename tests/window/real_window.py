"""Starts the real program under Xvfb, and works it with a real mouse and keyboard.

usage: real_window.py PROGRAM TEST
"""
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from scripts.window.driver import Editor, Screen, wait_until

SAMPLES = Path(__file__).resolve().parents[2] / "assets/samples"
PROGRAM = Path(sys.argv.pop(1))


class Window(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.screen = self.enterContext(Screen(1280, 720))
        self.sheet = Path(shutil.copy(SAMPLES / "orb/orb.png", self.home / "my örb.png"))

    def start(self, *paths: Path, **variables: str) -> Editor:
        return self.enterContext(Editor(self.screen, PROGRAM, self.home, *paths, **variables))

    def test_a_dropped_sheet_plays_and_is_exported(self) -> None:
        editor = self.start()
        editor.drop(self.sheet)
        editor.expect("Inspector/Cell/W", "64")
        picture = editor.find("Preview/Picture").box
        seen: set[bytes] = set()

        def has_moved() -> bool:
            seen.add(editor.screenshot().crop(picture).tobytes())
            return len(seen) >= 4

        wait_until(has_moved, "the preview to move")
        self.assertNotIn((255, 0, 255), list(editor.screenshot().crop(picture).getdata()))

        editor.drag("Timeline/Frame 2/End", editor.find("Timeline/Frame 3").w, 0)
        editor.expect("Timeline/Frame 2", "200 ms")
        editor.press("3", "ctrl+e")
        editor.click("Export/Export")
        exported = self.home / "export/my örb.json"
        wait_until(exported.exists, "the export")
        clip = json.loads(exported.read_text())["clips"][0]
        self.assertEqual(clip["mode"], "oscillate")
        self.assertEqual([frame["duration_ms"] for frame in clip["frames"][:3]], [100, 200, 100])

    def test_paused_it_goes_to_sleep(self) -> None:
        editor = self.start(self.sheet)
        editor.point("Status/Hint")
        editor.expect("Timeline/State", "playing")
        editor.press("space")
        editor.expect("Timeline/State", "paused")

        def draws_nothing() -> bool:
            before = editor.frames_drawn()
            time.sleep(2)
            return editor.frames_drawn() == before

        wait_until(draws_nothing, "the window to stop drawing")

    def test_a_killed_editors_work_comes_back(self) -> None:
        editor = self.start(self.sheet)
        editor.click("Timeline/Frame 3")
        editor.enter("Inspector/Duration", "345")
        state = self.home / ".local/state/flipsheet"
        wait_until(lambda: any(b": 345" in file.read_bytes() for file in state.rglob("*.unsaved")),
                   "the journal")
        editor.process.kill()
        editor.process.wait()

        editor = self.start()
        editor.click("Prompt/Recover")
        editor.expect("Timeline/Frame 3", "345 ms")
        editor.press("ctrl+q")
        editor.point("Prompt/Don't Save")
        editor.xdotool("click", 1)
        self.assertEqual(editor.process.wait(60), 0)
        self.assertEqual(list(state.rglob("*.unsaved")), [])

    def test_the_desktops_own_dialog_is_used(self) -> None:
        zenity = self.home / "zenity"
        zenity.write_text('#!/bin/sh\nprintf "%s\\n" "$@" >"$HOME/asked"\necho "$HOME/my örb.png"\n')
        zenity.chmod(0o755)
        editor = self.start(PATH=str(self.home))
        editor.press("ctrl+o")
        editor.expect("Inspector/File", "my örb.png")
        self.assertIn("--file-selection", (self.home / "asked").read_text().split("\n"))

    def test_without_a_display_it_says_so(self) -> None:
        bare = {"PATH": os.environ["PATH"], "HOME": str(self.home)}
        done = subprocess.run([PROGRAM], env=bare, capture_output=True, text=True, timeout=60)
        self.assertEqual(done.returncode, 1)
        self.assertIn("no display", done.stderr)


if __name__ == "__main__":
    unittest.main()
