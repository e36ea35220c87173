"""Creatures and effects of random build, each drawn on a clear picture of its own."""
import colorsys
import math
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from PIL import Image, ImageDraw

Colour = tuple[int, ...]
Picture = Any
DOWN, LEFT, RIGHT, UP = range(4)


def any_colour(random: Random) -> Colour:
    shares = colorsys.hsv_to_rgb(random.random(), random.uniform(0.2, 0.9), random.uniform(0.45, 0.98))
    return tuple(round(255 * share) for share in shares)


def blank(width: int, height: int) -> tuple[Picture, Any]:
    picture = Image.new("RGBA", (width, height))
    return picture, ImageDraw.Draw(picture)


def trimmed(picture: Picture) -> Picture:
    return picture.crop(picture.getchannel("A").getbbox())


@dataclass
class Action:
    stride: float
    bounce: float = 0
    lean: float = 0
    crouch: float = 0
    reach: float = 0  # of a weapon
    facing: int = DOWN


def any_action(random: Random) -> Action:
    return Action(random.uniform(0.2, 1), random.choice((0, 0, 0.03, 0.08)), random.uniform(-0.15, 0.15),
                  random.choice((0, 0, 0.15, 0.3)), random.choice((0, 0, 0.3, 0.4)))


class Actor:
    """Two legs or four, a trunk, a head, and a pack or a shield that shows which way it faces."""

    def __init__(self, random: Random) -> None:
        self.skin, self.coat, self.legs, self.gear = (any_colour(random) for _ in range(4))
        self.outline = random.choice((None, (20, 16, 28), (20, 16, 28), (60, 40, 30)))
        self.head, self.hip = random.uniform(0.13, 0.22), random.uniform(0.25, 0.42)
        self.girth, self.limb = random.uniform(0.1, 0.2), random.uniform(0.08, 0.14)
        self.is_beast = random.random() < 0.2
        self.gear_size = random.choice((0.03, random.uniform(0.05, 0.24)))
        # With no lag, the way back repeats the way out, as it does in cheap art.
        self.lag = random.choice((0, 0, 0.6, 1.3))
        self.crosses_legs = random.random() < 0.5

    def recoloured(self, random: Random) -> "Actor":
        other = Actor(random)
        other.__dict__ = {**self.__dict__, "coat": other.coat}
        return other

    def pose(self, size: int, action: Action, turn: float) -> Picture:
        """A square picture, `turn` of the way through the action's cycle."""
        picture, draw = blank(size, size)
        swing, late = (action.stride * math.sin(2 * math.pi * turn - lag) for lag in (0, self.lag))
        lift = action.bounce * abs(math.sin(2 * math.pi * turn))

        def at(across: float, up: float) -> tuple[int, int]:
            height = up * (0.86 - action.crouch) + lift
            return round(size * (0.5 + across + action.lean * up)), round(size * (0.96 - height))

        def box(across: float, up: float, wide: float, tall: float) -> list[int]:
            (x, y), w, h = at(across, up), round(size * wide), round(size * tall)
            return [x - w, y - h, x + w, y + h]

        thick, neck = max(2, round(size * self.limb)), 1 - 2 * self.head
        for side in (-1, 1):
            root = side * (0.2 if self.is_beast else 0.05)
            foot = root + (side if self.crosses_legs else 1) * 0.17 * swing
            raised = 0 if self.crosses_legs else max(side * swing, 0) * 0.1
            draw.line([at(root, self.hip + 0.1), at(foot, 0.03 + raised)], self.legs, thick)
            if not self.is_beast:
                hand = at(side * (self.girth + 0.1) - 0.08 * late, self.hip + 0.1 + side * 0.12 * late)
                draw.line([at(0, neck - 0.05), hand], self.skin, max(2, thick - 1))
        girth = 0.28 if self.is_beast else self.girth
        trunk = box(0, (self.hip + neck) / 2, girth, (neck - self.hip) / 2 + 0.04)
        (draw.ellipse if self.is_beast else draw.rectangle)(trunk, self.coat, self.outline)
        draw.ellipse(box(0, neck + 0.8 * self.head, self.head, 0.9 * self.head), self.skin, self.outline)
        side = (0, -1, 1, 0)[action.facing]
        if action.facing != UP:
            draw.rectangle(box(side * 0.08, neck + self.head, 0.03 if side else 0.08, 0.02), (15, 15, 25))
        place = (neck + 1.3 * self.head, self.hip + 0.2, self.hip + 0.2, neck)[action.facing]
        draw.rectangle(box(-side * 0.2, place, self.gear_size * (0.6 if side else 1), self.gear_size * 0.8),
                       self.gear, self.outline)
        if action.reach:
            angle = 2.6 * turn - 1.2
            tip = at(action.reach * math.cos(angle), neck - action.reach * math.sin(angle))
            draw.line([at(0, neck - 0.1), tip], (205, 210, 225), max(1, thick // 2))
        return picture

    def cycle(self, size: int, action: Action, count: int, facing: int = DOWN) -> list[Picture]:
        # Three frames are a step to either side of a stand.
        turns = [-0.2, 0, 0.2] if count == 3 else [frame / count for frame in range(count)]
        return [self.pose(size, replace(action, facing=facing), turn) for turn in turns]


def burst(random: Random, size: int, count: int) -> list[Picture]:
    """A ball or a ring that grows and changes colour."""
    first, last, hollow = any_colour(random), any_colour(random), random.random() < 0.4
    start, pictures = random.uniform(0.04, 0.15), []
    for frame in range(count):
        picture, draw = blank(size, size)
        along = frame / count
        colour = tuple(round(a + (b - a) * along) for a, b in zip(first, last))
        for share, fill in ((1, colour), (along * hollow, (0, 0, 0, 0))):
            radius = size * (start + (0.47 - start) * along) * share * (1 if share == 1 else 0.85)
            if radius >= 1:
                draw.ellipse([size / 2 - radius] * 2 + [size / 2 + radius] * 2, fill)
        pictures.append(picture)
    return pictures


def debris(random: Random, size: int, count: int) -> list[Picture]:
    """Like pieces that fly apart or flutter. None of them is a body."""
    pieces, corners = random.randint(3, 7), random.randint(3, 6)
    fill, vein, outline = any_colour(random), any_colour(random), random.choice((None, (20, 16, 28)))
    radius, shake = size * random.uniform(0.09, 0.17), size * random.choice((0.02, 0.06, 0.12))
    start, growth, tilt = random.uniform(0.12, 0.33), random.uniform(0, 0.2), random.uniform(0, 7)
    pictures = []
    for frame in range(count):
        picture, draw = blank(size, size)
        for piece in range(pieces):
            heading, far = tilt + 2 * math.pi * piece / pieces, size * (start + growth * frame / count)
            x, y = (min(max(size / 2 + far * way(heading) + random.uniform(-shake, shake), radius),
                        size - 1 - radius) for way in (math.cos, math.sin))
            spin = random.uniform(0, 7)
            rays = [(radius * (1 - 0.35 * (corner % 2)), spin + 2 * math.pi * corner / corners)
                    for corner in range(corners)]
            points = [(x + length * math.cos(angle), y + length * math.sin(angle)) for length, angle in rays]
            draw.polygon(points, fill, outline)
            draw.line([(x, y), points[0]], vein)
        pictures.append(picture)
    return pictures


def smoke_ring(random: Random, size: int, count: int) -> list[Picture]:
    """A cloud that opens into a ring, whose puffs then shrink apart."""
    puffs, fill = random.randint(9, 16), any_colour(random)
    outline = random.choice((None, any_colour(random)))
    ring = [(2 * math.pi * (puff + random.uniform(-0.3, 0.3)) / puffs, random.uniform(0.75, 1),
             random.uniform(0.7, 1.3)) for puff in range(puffs)]
    pictures = []
    for frame in range(count):
        picture, draw = blank(size, size)
        along = frame / (count - 1)
        for heading, far, girth in ring:
            x, y = (size * (0.5 + far * (0.05 + 0.37 * along ** 0.7) * way(heading))
                    for way in (math.cos, math.sin))
            radius = size * girth * (0.11 - 0.065 * along)
            draw.ellipse([x - radius, y - radius, x + radius, y + radius], fill, outline)
        pictures.append(picture)
    return pictures


def flames(random: Random, width: int, height: int, count: int) -> list[Picture]:
    """Ragged tongues, as wide as their pictures."""
    colours, pictures = [any_colour(random) for _ in range(3)], []
    flicker, heart = random.uniform(0.05, 0.3), random.uniform(0.6, 0.75)
    for _ in range(count):
        picture, draw = blank(width, height)
        for x in range(width):
            out = abs(2 * x + 1 - width) / width
            for y in range(round(height * (random.uniform(0.1, 0.4) + 0.25 * out)), height - (out > 0.6)):
                far = math.hypot(out, 3 * (y / height - heart)) + random.uniform(-flicker, flicker)
                draw.point((x, y), colours[(far > 0.4) + (far > 0.8)])
        pictures.append(picture)
    return pictures


def masted(random: Random, size: int, count: int) -> list[Picture]:
    """A hull that carries a rotor, a sail or a sign on a thin mast."""
    hull, window, blade = (any_colour(random) for _ in range(3))
    outline, mast, deck = (20, 16, 28), random.randint(0, 1), round(size * random.uniform(0.2, 0.4))
    girth, gap, pictures = round(size * random.uniform(0.2, 0.35)), random.randint(2, 4), []
    for frame in range(count):
        picture, draw = blank(size + 1, size)
        middle, span = size // 2, round(size * (0.18 + 0.3 * abs(math.cos(math.pi * frame / count))))
        draw.rectangle([middle - mast, deck - gap, middle + mast, deck + 2], outline)
        draw.ellipse([middle - girth, deck, middle + girth, size - 1], hull, outline)
        draw.ellipse([middle - 1, deck + girth // 2, middle + girth - 2, size - girth // 2], window, outline)
        draw.rectangle([middle - span, 0, middle + span, deck - gap], blade, outline)
        draw.rectangle([middle - 2 + frame % 3, 1, middle + frame % 3, deck - gap - 1], hull)
        pictures.append(picture)
    return pictures


def gems(random: Random, size: int, count: int, turning: bool) -> list[Picture]:
    """Round stones that fill their pictures, and either turn or glint."""
    stone, facet, pictures = any_colour(random), any_colour(random), []
    for frame in range(count):
        picture, draw = blank(size, size)
        inset = round(0.42 * size * math.sin(math.pi * frame / count)) if turning else 0
        draw.ellipse([inset, 0, size - 1 - inset, size - 1], stone, (20, 16, 28))
        x = inset + (size - 2 * inset) * (0.3 + 0.3 * frame / count)
        draw.ellipse([x, size * 0.3, x + (size - 2 * inset) / 5, size * 0.5], facet)
        pictures.append(picture)
    return pictures
