"""The manual's scenes of layers, variants and a clip on a point. Each arranges a window for its picture."""
import colorsys
import shutil
from pathlib import Path

from PIL import Image

from .driver import Editor
from .stand_ins import SAMPLES


def drop_villager(editor: Editor, home: Path) -> None:
    editor.drop(Path(shutil.copytree(SAMPLES / "villager", home / "villager")))
    editor.click("Notice/Dismiss")


def name_file(editor: Editor, path: Path) -> None:
    editor.press("ctrl+a")
    editor.type(str(path))
    editor.press("Return")


def write_dyed(layer: str, turn: float, path: Path) -> Path:
    image = Image.open(SAMPLES / "villager" / layer).convert("RGBA")

    def dyed(red: int, green: int, blue: int, alpha: int) -> tuple[int, ...]:
        hue, saturation, value = colorsys.rgb_to_hsv(red, green, blue)
        levels = colorsys.hsv_to_rgb((hue + turn) % 1, saturation, value)
        return *(round(level) for level in levels), alpha

    image.putdata([dyed(*pixel) for pixel in image.getdata()])
    image.save(path)
    return path


def arrange_variants(editor: Editor, home: Path) -> None:
    drop_villager(editor, home)
    for name, hidden in (("monk", "hair"), ("unarmed", "dagger")):
        editor.click("Inspector/New Variant")
        editor.type(name)
        editor.press("Return")
        editor.click(f"Inspector/Layers/{hidden}/Eye")
        editor.click("Inspector/Variants/default")
    editor.press("ctrl+p")
    editor.type("Variants from Recoloured")
    editor.press("Return")
    name_file(editor, write_dyed("hair.png", 0.3, home / "dryad.png"))
    editor.click("Notice/Dismiss")
    editor.click("Preview/Play All Variants")
    editor.find("Gallery/dryad/Picture")


def arrange_attachment(editor: Editor, home: Path) -> None:
    drop_villager(editor, home)
    editor.click("Inspector/Layers/dagger/Eye")
    editor.press("Next", "Next")
    editor.press("space", "Home", "p")
    editor.click("Preview/Canvas")
    for field, text in (("Name", "hand"), ("Position/X", "5"), ("Position/Y", "-15"), ("Angle", "30")):
        editor.enter(f"Inspector/{field}", text)
    editor.click("Inspector/To all")
    editor.click("Inspector/Holds")
    editor.click("Menu/From Another Project or Image…")
    name_file(editor, Path(shutil.copy(SAMPLES / "torch/torch.png", home)))
    editor.find("Preview/Held by hand")
