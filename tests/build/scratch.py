"""A test that makes up a small project in a folder of its own."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class ScratchTest(unittest.TestCase):
    def new_folder(self, files: dict[str, str]) -> Path:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        return folder

    def expect(self, command: list[str | Path], passes: bool, says: str = "", **variables: str) -> None:
        environment = {**os.environ, "PYTHONPATH": str(ROOT), "CI": "", **variables}
        done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              text=True)
        self.assertEqual(done.returncode == 0, passes, done.stdout)
        self.assertIn(says, " ".join(done.stdout.split()))
