"""Grass seen from above, quiet enough to stand behind a character. It tiles in both directions."""
import math
import random

from PIL import Image

from .pixels import Layer, Pixel, pick, ramp, rect, sheet, stamp

SIZE = 256
GRASS = ramp("3f7a52 468455 4e8e58")
PALETTE = dict(zip("dglwypsSk", ramp("356a4e 5fa05e 7db86a e9efd8 ffd35c e9a0a8 7d8794 a5aeb0 566072")))
DETAILS = (("g...g .g.g. .d.d.", 46), ("..g.. g.g.g .ddd.", 30), ("l.. g.l d.g ..d", 26), ("gg", 40),
           (".w. wyw .w. .d.", 8), (".p. pyp .p. .d.", 4), ("y d", 9), (".SSs. SSssk sskkk .dddd", 4))


def lushness(x: int, y: int) -> float:
    """Whole numbers of waves across the tile, so that its edges meet."""
    waves = ((1, 2, 0.3, 0.17), (2, -1, 0.7, 0.15), (3, 3, 0.1, 0.1), (-4, 5, 0.5, 0.06), (7, 2, 0.9, 0.04))
    return 0.5 + sum(size * math.sin(((across * x + down * y) / SIZE + phase) * math.tau)
                     for across, down, phase, size in waves)


def draw() -> Image.Image:
    dice = random.Random(7)
    # Shifting each short column up or down frays the patches' edges into blades.
    fray = [[round(dice.random() * 4) for _ in range(SIZE)] for _ in range(SIZE // 8)]
    ground: Layer = {(x, y): pick(GRASS, lushness(x, y + fray[y // 8][x])) for x, y in rect(0, 0, SIZE, SIZE)}
    spots: list[Pixel] = sorted(((x, y) for x in range(0, SIZE, 16) for y in range(0, SIZE, 16)),
                                key=lambda _: dice.random())
    for picture, count in DETAILS:
        for _ in range(count):
            left, top = spots.pop()
            detail = stamp(picture, PALETTE, (left + dice.random() * 14, top + dice.random() * 14))
            ground |= {(x % SIZE, y % SIZE): color for (x, y), color in detail.items()}
    return sheet([[ground]], SIZE)
