"""The hero: a fox with a sword and a long scarf, put together from parts for each pose."""
import math

from PIL import Image

from . import hero_parts as parts
from .hero_poses import POSES, Pose
from .pixels import (NEIGHBOURS, WHITE, Layer, Point, Shape, add, capsule, disc, fill, mirrored, outlined,
                     region, sheet, shaded, snap, stack, stamp, toward)

CELL = 48
ORIGIN = (24, 42)
LEG_ROOM = 2
FACINGS = ("down", "left", "right", "up")

# The centre and the two radii of the ellipse that the blade's tip follows.
SWINGS = {"down": ((0, -12), 21, 17), "right": ((2, -16), 21, 20), "up": ((0, -20), 21, 21)}


def on_body(pose: Pose, place: Point) -> Point:
    return add(add(ORIGIN, pose.body), (place[0], place[1] - LEG_ROOM))


def head(facing: str, pose: Pose) -> Layer:
    corner = add(on_body(pose, (-10, -28)), pose.head)
    eyes = stamp(parts.EYES.get((facing, pose.eyes), ""), parts.PALETTE, add(corner, (0, 9)))
    return outlined(stack(stamp(parts.HEADS[facing], parts.PALETTE, corner), eyes))


def legs(facing: str, pose: Pose) -> Layer:
    def leg(side: int, foot: Point) -> Layer:
        sole = add(ORIGIN, foot)
        hip = on_body(pose, (-side if facing == "right" else side * 2.5, -6))
        boot = add(sole, (-2 if facing == "right" or side > 0 else -1, -4))
        return outlined(stack(fill(capsule(hip, add(boot, (1.5, 0.5)), 1.4), parts.FUR[0]),
                              stamp(parts.BOOTS[facing], parts.PALETTE, boot)))
    return stack(leg(-1, pose.feet[0]), leg(1, pose.feet[1]))


def arm(facing: str, pose: Pose, hand: Point) -> Layer:
    shoulder = on_body(pose, (0 if facing == "right" else math.copysign(4, hand[0]), -9.5))
    paw = on_body(pose, hand)
    return outlined(stack(shaded(capsule(shoulder, paw, 1.4), parts.TUNIC),
                          shaded(disc(paw, 1.6), parts.FUR)))


def sword(pose: Pose) -> Layer:
    """The nearest drawn slope, flipped and turned into place."""
    dx, dy = toward((0, 0), pose.sword, 1)
    slope = math.degrees(math.atan2(min(abs(dx), abs(dy)), max(abs(dx), abs(dy))))
    (left, top), picture = parts.SWORDS[min(parts.SWORDS, key=lambda drawn: abs(drawn - slope))]
    grip = snap(on_body(pose, pose.hand))
    placed = {}
    for (along, across), color in stamp(picture, parts.PALETTE, (-left, -top)).items():
        x, y = (across, along) if abs(dy) > abs(dx) else (along, across)
        placed[grip[0] + (x if dx >= 0 else -x - 1), grip[1] + (y if dy >= 0 else -y - 1)] = color
    return outlined(placed)


def smear(facing: str, pose: Pose) -> Layer:
    """A crescent that is thickest just behind the blade."""
    if not pose.smear:
        return {}
    start, end = pose.smear
    place, rx, ry = SWINGS[facing]
    centre = add(ORIGIN, place)

    def crescent(width: float) -> Shape:
        def inside(p: Point) -> bool:
            x, y = (p[0] - centre[0]) / rx, (p[1] - centre[1]) / ry
            swept = (math.degrees(math.atan2(y, x)) - start) * math.copysign(1, end - start) % 360
            along = swept / abs(end - start)
            return along <= 1 and 0 <= (1 - math.hypot(x, y)) * rx <= width * math.sin(along ** 1.8 * 2.5)
        return region([centre], max(rx, ry), inside)
    whole = crescent(pose.smear_width + 1)
    whole = {(x, y) for x, y in whole if any((x + dx, y + dy) in whole for dx, dy in NEIGHBOURS)}
    return stack(fill(whole, parts.SCARF[1]), fill(whole & crescent(pose.smear_width * 0.9), parts.SCARF[2]),
                 fill(whole & crescent(pose.smear_width * 0.55), WHITE))


def scarf(facing: str, pose: Pose) -> Layer:
    """A wave runs down it and grows toward the free end."""
    at = on_body(pose, {"down": (5, -12), "right": (-4, -12), "up": (-3, -11.5)}[facing])
    shape: Shape = set()
    for link in range(7):
        wave = math.sin((link / 7 - pose.flutter) * math.tau) * (12 + 5 * link)
        at, before = toward(at, pose.scarf + wave, 1.9), at
        shape |= capsule(before, at, 1.5 if link < 6 else 1.1)
    return outlined(shaded(shape, parts.SCARF))


def tail(facing: str, pose: Pose) -> Layer:
    at = on_body(pose, {"down": (3, -6), "right": (-4, -6), "up": (0, -6)}[facing])
    curl = 13 if facing == "right" else -15
    bulk = 0.85 if facing == "up" else 1  # from behind it must not hide the legs
    fur: Shape = set()
    tip: Shape = set()
    for link, radius in enumerate((1.4, 2.0, 2.6, 2.9, 2.6, 1.8, 0.9)):
        at = toward(at, pose.tail + curl * (link - 1), 1.6)
        (tip if link > 4 else fur).update(disc(at, radius * bulk))
    return outlined(stack(shaded(fur | tip, parts.FUR, 2), shaded(tip, parts.CREAM)))


def frame(facing: str, pose: Pose) -> Layer:
    trunk = outlined(stamp(parts.BODIES[facing], parts.PALETTE, on_body(pose, (-5, -11))))
    collar = stamp(parts.COLLARS[facing], parts.PALETTE, on_body(pose, (-6, -12)))
    free_arm = arm(facing, pose, pose.free_hand)
    weapon = stack(sword(pose), arm(facing, pose, pose.hand))
    trailing = stack(tail(facing, pose), scarf(facing, pose))
    face = head(facing, pose)
    figure = stack(legs(facing, pose), trunk, outlined(collar), face, collar)
    arc = smear(facing, pose)
    if facing == "up":
        return stack(arc, weapon, free_arm, figure, trailing)
    return stack(trailing, arc, free_arm, figure, weapon)


def frames(state: str, facing: str) -> list[Layer]:
    if facing == "left":
        return [mirrored(layer, CELL) for layer in frames(state, "right")]
    return [frame(facing, pose) for pose in POSES[state](facing)]


def draw() -> Image.Image:
    return sheet([frames(state, facing) for state in POSES for facing in FACINGS], CELL)
