"""An orb that charges up over eight frames, on the magenta of old sprite sheets."""
import math

from PIL import Image

from .pixels import (WHITE, Layer, ball, disc, ellipse, fill, outlined, pick, ramp, rgb, sheet, stack, toward)

CELL = 64
FRAMES = 8
KEY = rgb("ff00ff")
GLOW = ramp("1b2260 1f3f95 1f6fc9 27aee0 6fe6ee d6fff6")
BRASS = ramp("7a3f2a c07a2a ffb347 ffe9a3")
CENTRE = (32, 32)


def glass(radius: float, charge: float) -> Layer:
    def light(x: int, y: int) -> float:
        dx, dy = (x + 0.5 - CENTRE[0]) / radius, (y + 0.5 - CENTRE[1]) / radius
        reach = math.hypot(dx, dy)
        swirl = math.sin(3 * math.atan2(dy, dx) + 6 * reach - 4 * charge) * min(reach * 2, 1)
        rim = 0.3 if reach > 0.86 and dx + dy > 0.5 else 0
        return 0.72 + 0.45 * charge - 0.8 * reach + 0.13 * swirl + rim
    body = {pixel: pick(GLOW, light(*pixel)) for pixel in disc(CENTRE, radius)}
    glint = ellipse(toward(CENTRE, -125, radius * 0.66), 2.8, 2)
    glint |= disc(toward(CENTRE, -160, radius * 0.72), 1)
    return outlined(stack(body, fill(glint, WHITE)))


def ring(radius: float, charge: float, near: bool) -> Layer:
    """The near or far half of a tilted brass ring, with its beads."""
    tilt = -28 + 40 * charge

    def place(degrees: float) -> tuple[float, float]:
        x, y = toward((0, 0), degrees, radius)
        return toward(toward(CENTRE, tilt, x), tilt + 90, y * 0.36)
    half = range(0, 181, 2) if near else range(180, 361, 2)
    band = stack(*(fill(disc(place(angle), 1.3), BRASS[2 if near else 1]) for angle in half))
    band = {(x, y): color if (x, y + 1) in band else BRASS[int(near)] for (x, y), color in band.items()}
    angles = [(40 + 120 * bead + 100 * charge) % 360 for bead in range(3)]
    beads = [outlined(ball(place(angle), 3, BRASS)) for angle in angles if (angle < 180) == near]
    return stack(outlined(band), *beads)


def frame(index: int) -> Layer:
    charge = index / (FRAMES - 1)
    radius = 14 + 5 * charge
    return stack(ring(radius + 7, charge, False), glass(radius, charge), ring(radius + 7, charge, True))


def draw() -> Image.Image:
    return sheet([[frame(index) for index in range(FRAMES)]], CELL, KEY)
