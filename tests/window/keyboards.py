"""Works the real window with other keyboard layouts, by the keys' codes.

usage: keyboards.py PROGRAM TEST
"""
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from Xlib import X, display
from Xlib.ext import xtest

from scripts.window.driver import Editor, Screen

SAMPLES = Path(__file__).resolve().parents[2] / "assets/samples"
PROGRAM = Path(sys.argv.pop(1))

# X11's codes, by what a US keyboard has there.
ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'", 51: "\\zxcvbnm,./"}
CODES = {key: first + offset for first, row in ROWS.items() for offset, key in enumerate(row)} | {
    "Enter": 36, "Ctrl": 37, "Shift": 50, "Alt": 64, "Caps": 66, "F1": 67, "F2": 68, "AltGr": 108,
    "Home": 110}


class WindowKeys(unittest.TestCase):
    def setUp(self) -> None:
        home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        screen = self.enterContext(Screen(1000, 600))
        self.display = display.Display(screen.name)
        self.addCleanup(self.display.close)
        sheet = Path(shutil.copy(SAMPLES / "orb/orb.png", home))
        self.editor = self.enterContext(Editor(screen, PROGRAM, home, sheet, LC_ALL="C.UTF-8", XMODIFIERS=""))
        self.editor.expect("Timeline/Frame 1", "100 ms")
        self.hit("Home")

    def use(self, *layout: str) -> None:
        subprocess.run(["setxkbmap", *layout], env=self.editor.environment, check=True)

    def hit(self, chords: str) -> None:
        """Not by xdotool, which would pick the layout's group itself."""
        for chord in chords.split():
            codes = [CODES[key] for key in chord.split("+")]
            for kind, order in ((X.KeyPress, codes), (X.KeyRelease, codes[::-1])):
                for code in order:
                    # SDL takes a key that comes down again within 2 ms for a repeat.
                    xtest.fake_input(self.display, kind, code, time=3)
        self.display.sync()

    def lengthen_and_undo(self, lengthen: str, z: str) -> None:
        self.hit(lengthen)
        self.editor.expect("Timeline/Frame 1", "110 ms")
        self.hit("Ctrl+" + z)
        self.editor.expect("Timeline/Frame 1", "100 ms")

    def rename(self, chords: str, name: str) -> None:
        # Opening a field resets the input method, and with it a dead key.
        self.hit("F2")
        self.editor.settle()
        self.hit(f"{chords} Enter")
        self.editor.find("Clips/" + name)

    def test_german_french_and_russian_in_one_run(self) -> None:
        self.use("de")
        self.lengthen_and_undo("'", "y")
        self.hit("AltGr+t AltGr+e")
        self.rename("AltGr+q AltGr+e = e ;", "@€éö")
        self.use("fr")
        self.lengthen_and_undo("\\", "w")
        self.rename("q [ e Shift+1 AltGr+0", "aê1@")
        self.hit("Shift+Alt+1 Shift+3")
        self.editor.expect("Inspector/Mode", "Ping-pong")
        self.use("ru")
        self.lengthen_and_undo("]", "z")
        self.rename("l f Ctrl+a Ctrl+c Ctrl+v Ctrl+v", "дада")

    def test_the_keys_shown_follow_a_switch_between_loaded_layouts(self) -> None:
        self.use("us,de,ru", "-option", "grp:caps_toggle")
        self.hit("F1 s h o r t e n")
        for shown in ("[", "Ö", "[ (Х)", "["):
            self.editor.expect("Shortcuts/Shorten", shown)
            self.hit("Caps")


if __name__ == "__main__":
    unittest.main()
