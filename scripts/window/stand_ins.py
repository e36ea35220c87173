"""A bought pack and a messy sheet for the manual's pictures, made from the samples."""
import random
from pathlib import Path

from PIL import Image, ImageDraw

SAMPLES = Path(__file__).resolve().parents[2] / "assets/samples"
CELL = 48


def write_pack(folder: Path, longer_walk: bool = False) -> Path:
    """One strip an action. The later version has two more frames of the walk."""
    hero = Image.open(SAMPLES / "hero/hero.png").convert("RGBA")
    strips = {"idle_left": (1, range(4)), "idle_right": (2, range(4)), "walk_left": (5, range(6)),
              "walk_right": (6, range(6) if longer_walk else (0, 1, 3, 4)), "attack_left": (9, range(6)),
              "attack_right": (10, range(6))}
    folder.mkdir(exist_ok=True)
    for name, (row, columns) in strips.items():
        if longer_walk and name != "walk_right":
            continue
        strip = Image.new("RGBA", (CELL * len(columns), CELL))
        for place, column in enumerate(columns):
            cell = hero.crop((column * CELL, row * CELL, (column + 1) * CELL, (row + 1) * CELL))
            strip.paste(cell, (place * CELL, 0))
        strip.save(folder / f"{name}.png")
    return folder


def commonest_colors(file: Path) -> list[str]:
    counts = sorted(Image.open(file).convert("RGBA").getcolors() or [], reverse=True)
    return [f"#{red:02x}{green:02x}{blue:02x}" for _, (red, green, blue, alpha) in counts if alpha]


def write_messy_sheet(file: Path) -> Path:
    """The guard's poses, unevenly spaced on a solid colour, with a caption."""
    spacing = random.Random(4)
    sheet = Image.new("RGBA", (470, 330), (40, 120, 130, 255))
    for row, name in enumerate(("GuardIdle", "GuardRun", "GuardShoot")):
        strip = Image.open(SAMPLES / f"guard/{name}.png").convert("RGBA")
        x = 14
        for left in range(0, strip.width, strip.height):
            cell = strip.crop((left, 0, left + strip.height, strip.height))
            box = cell.getbbox()
            if box is None or x + box[2] - box[0] > sheet.width - 8:
                continue
            sheet.alpha_composite(cell.crop(box), (x, row * 96 + box[1]))
            x += box[2] - box[0] + spacing.randint(6, 22)
    ImageDraw.Draw(sheet).text((16, 304), "Guard, second draft. Not for release", fill="white")
    sheet.convert("RGB").save(file)
    return file
