"""Runs the program in a copy of the inputs, and describes what it did as text."""
import hashlib
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageSequence

INPUTS = Path(__file__).resolve().parent / "inputs"
PICTURE_ENDINGS = (".png", ".apng", ".gif", ".webp")


@dataclass
class Answer:
    code: int
    out: str
    err: str


@dataclass
class Workplace:
    """An empty folder for one case, and the program under test."""
    program: Path
    folder: Path

    def bring(self, *names: str) -> None:
        for name in names:
            shutil.copytree(INPUTS / name, self.folder / name, dirs_exist_ok=True)

    def write(self, name: str, contents: str | bytes) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(contents.encode() if isinstance(contents, str) else contents)

    def read(self, name: str) -> str:
        return (self.folder / name).read_bytes().decode()

    def files(self) -> dict[str, bytes]:
        return {file.relative_to(self.folder).as_posix(): file.read_bytes()
                for file in self.folder.rglob("*") if file.is_file()}

    def run(self, *words: str) -> Answer:
        done = subprocess.run([self.program, *words], cwd=self.folder, capture_output=True, timeout=120,
                              stdin=subprocess.DEVNULL)
        out, err = (self.portable(stream) for stream in (done.stdout, done.stderr))
        return Answer(done.returncode, out, err)

    def must(self, *words: str) -> Answer:
        answer = self.run(*words)
        if answer.code != 0:
            raise AssertionError(f"{' '.join(words)} gave {answer.code}: {answer.err}")
        return answer

    def portable(self, text: bytes) -> str:
        return text.replace(bytes(self.folder), b"$PWD").decode(errors="backslashreplace")


# A case gives the text that its fixture holds. One that has no fixture asserts, and gives no text.
Case = Callable[[Workplace], str]


def answer_of(case: Case, program: Path) -> str:
    with tempfile.TemporaryDirectory() as folder:
        return case(Workplace(program, Path(folder).resolve()))


def digest(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()[:16]


def quoted(mark: str, text: str) -> str:
    """Marks each line, so that no output can be taken for a fixture's heading."""
    *lines, rest = text.replace("\r", "␍").split("\n")
    marked = [f"{mark} {line}" if line else mark for line in lines]
    return "".join(line + "\n" for line in marked) + (f"{mark} {rest}␄\n" if rest else "")


def visible_pixels(picture: Image.Image) -> bytes:
    """The colour under a clear pixel is the encoder's to choose."""
    colours = picture.convert("RGBA")
    shown = colours.getchannel("A").point([0] + [255] * 255)
    return bytes(Image.composite(colours, Image.new("RGBA", colours.size), shown).tobytes())


def describe_picture(file: Path, tell_palette: bool) -> str:
    """What a viewer shows, however it was compressed."""
    with Image.open(file) as picture:
        text = f"{picture.format} {picture.width}x{picture.height}"
        text += " with a palette" if tell_palette and picture.mode == "P" else ""
        if not getattr(picture, "is_animated", False):
            return f"{text}, pixels {digest(visible_pixels(picture))}"
        loop = picture.info.get("loop")
        frames: list[bytes] = []
        times: list[float] = []
        for frame in ImageSequence.Iterator(picture):
            pixels = visible_pixels(frame)
            if frames[-1:] != [pixels]:
                frames.append(pixels)
                times.append(0)
            times[-1] += frame.info["duration"]
    return f"{text}, pixels {digest(b''.join(frames))}, loop {loop}, ms {' '.join(f'{t:g}' for t in times)}"


def describe_text(text: str, readable_bytes: int) -> str:
    if len(text.encode()) <= readable_bytes:
        return "text\n" + quoted("  |", text).removesuffix("\n")
    return f"{len(text.splitlines())} lines, digest {digest(text.encode())}"


def transcript(place: Workplace, words: list[str], readable_bytes: int = 0) -> str:
    """A call's exit code, its two streams, and every file that it made, changed or removed."""
    before = place.files()
    answer = place.run(*words)
    after = place.files()
    text = f"exit {answer.code}\n" + quoted("out:", answer.out)
    text += quoted("err:", answer.err) if answer.code == 0 else ""
    for name in sorted(before.keys() | after.keys()):
        if name not in after:
            text += f"{name}: removed\n"
        elif after[name] == before.get(name):
            continue
        elif name.endswith(PICTURE_ENDINGS):
            text += f"{name}: {describe_picture(place.folder / name, '--indexed' in words)}\n"
        elif name.endswith(".flipsheet"):
            text += f"{name}: a project\n"
        else:
            text += f"{name}: {describe_text(place.portable(after[name]), readable_bytes)}\n"
    return text
