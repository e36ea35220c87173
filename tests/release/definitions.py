"""A small clean file in each text format that 0.1.0 reads, and what the program makes of one."""
import io
import json
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from PIL import Image

from recording import Case, Workplace, answer_of, quoted

# NAME stands for a clip's name and IMAGE for an image's. Keys are out of alphabetical order on purpose.
TEXTS = {
    "project": """{
  "format": "flipsheet-project",
  "version": 1,
  "sheets": [{"id": 1, "path": "IMAGE"}],
  "clips": [{"id": 1, "name": "NAME", "reverse": true, "speed": 1.5, "frames": [
    {"sprite": 2, "duration_ms": 62.5, "flip_x": false},
    {"sprite": 1, "duration_ms": 250, "boxes": [{"rect": [1, 2, 3, 4], "data": {"z": "1", "a": "2"}}]}]}],
  "sprites": [{"id": 2, "sheet": 1, "rect": [8, 0, 8, 8]}, {"id": 1, "sheet": 1, "rect": [0, 0, 8, 8]}]
}
""",
    "game JSON": """{"format": "flipsheet-animations", "version": 1,
 "images": [{"path": "IMAGE"}],
 "clips": [{"name": "NAME", "reverse": true, "speed": 1.5, "frames": [
  {"x": 8, "y": 0, "w": 8, "h": 8, "duration_ms": 62.5, "flip_x": false},
  {"x": 0, "y": 0, "w": 8, "h": 8, "duration_ms": 250,
   "boxes": [{"x": 1, "y": 2, "w": 3, "h": 4, "data": {"z": "1", "a": "2"}}]}]}]}
""",
    "Aseprite JSON": """{"frames": {
  "b": {"frame": {"x": 8, "y": 0, "w": 8, "h": 8}, "rotated": false, "duration": 62.5},
  "a": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "rotated": true, "duration": 250}},
 "meta": {"image": "IMAGE", "frameTags": [{"name": "NAME", "from": 0, "to": 1, "direction": "pingpong"}]}}
""",
    "TexturePacker JSON": """{"frames": [
  {"filename": "NAME_1.png", "frame": {"x": 8, "y": 0, "w": 8, "h": 8}, "rotated": false},
  {"filename": "NAME_2.png", "frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "rotated": true,
   "pivot": {"x": 0.25, "y": 0.5}}],
 "meta": {"image": "IMAGE"}}
""",
    "game text": "IMAGE\n0.125 8 0 8 8\n0.25 0 0 8 8\n",
    "Sparrow": """<TextureAtlas imagePath="IMAGE">
  <SubTexture name="NAME0000" x="8" y="0" width="8" height="8" pivotX="2.5" pivotY="4"/>
  <SubTexture name="NAME0001" x="0" y="0" width="8" height="8" rotated="true"/>
</TextureAtlas>
""",
    "libGDX": "IMAGE\nsize: 16, 8\nNAME\n  bounds: 8, 0, 8, 8\n  index: 0\n"
              "NAME\n  bounds: 0, 0, 8, 8\n  rotate: true\n  index: 1\n",
    "template": "NAME\n{{#clips}}\n{{name}} {{frame_count}}\n{{/clips}}\n",
    # As little as each format allows, so that a guess at the encoding has next to nothing to go by.
    "shortest game text": "IMAGE\n1 0 0 8 8",
    "shortest libGDX": "IMAGE\nNAME\nbounds:0,0,8,8",
    "shortest game JSON": '{"images":[{"path":"IMAGE"}],"clips":[{"name":"NAME","frames":'
                          '[{"x":0,"y":0,"w":8,"h":8,"duration_ms":1}]}]}',
    "shortest template": "NAME{{stem}}",
}
ENDINGS = {"project": ".flipsheet", "JSON": ".json", "text": ".txt", "Sparrow": ".xml", "libGDX": ".atlas",
           "template": ".mustache"}


@dataclass(frozen=True)
class Definition:
    kind: str
    name: str = "run"
    image_name: str = ""

    @property
    def image(self) -> str:
        """Game text names a clip after its image."""
        return self.image_name or (f"{self.name}.png" if self.kind.endswith("text") else "a.png")

    @property
    def text(self) -> str:
        return TEXTS[self.kind].replace("IMAGE", self.image).replace("NAME", self.name)

    @property
    def file(self) -> str:
        return "it" + ENDINGS[self.kind.split()[-1]]


@cache
def sheet() -> bytes:
    file = io.BytesIO()
    Image.frombytes("L", (16, 8), bytes(range(128))).save(file, "PNG")
    return file.getvalue()


def reading(clean: Definition, contents: bytes, place: Workplace) -> str:
    """The warnings and the export that a file gives."""
    place.write(clean.image, sheet())
    place.write(clean.file, contents)
    if clean.kind.endswith("template"):
        place.write("run.txt", "a.png\n1 0 0 8 8\n")
        answer = place.must("export", "run.txt", "--template", clean.file, "-o", "out.txt")
    else:
        answer = place.must("export", clean.file, "-f", "json", "-o", "out.txt")
    return quoted("err:", answer.err) + quoted("  |", place.read("out.txt"))


@cache
def clean_reading(clean: Definition, program: Path) -> str:
    text = answer_of(partial(reading, clean, clean.text.encode()), program)
    spelt = clean.name if clean.kind.endswith("template") else json.dumps(clean.name, ensure_ascii=False)
    assert spelt in text, f"even the clean file loses the name {spelt}:\n{text}"
    return text


def same_as_clean(clean: Definition, contents: str | bytes) -> Case:
    def case(place: Workplace) -> str:
        spelt = contents.encode() if isinstance(contents, str) else contents
        assert spelt != clean.text.encode(), "this spelling is the clean file itself"
        wanted, got = clean_reading(clean, place.program), reading(clean, spelt, place)
        assert got == wanted, f"{spelt[:200]!r} gave\n{got}and not\n{wanted}"
        return ""
    return case


def clean_files() -> dict[str, Case]:
    return {kind: partial(reading, Definition(kind), Definition(kind).text.encode()) for kind in TEXTS}
