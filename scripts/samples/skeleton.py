"""A skeleton with a sword, laid out and named as bought packs are: a folder a colour, a strip an action."""
import math
from dataclasses import dataclass, replace

from PIL import Image

from .pixels import (INK, WHITE, Layer, Point, Ramp, add, capsule, disc, fill, moved, outlined, polygon, ramp,
                     rect, shaded, sheet, snap, stack, stamp, toward)

CELL = 48
WIDE_CELL = 72  # the attacks grow to the right, so the body is not in the middle of theirs
ORIGIN = (24, 46)
STEEL = ramp("6f7fb3 aebfe4 f0f7ff")
BRASS = ramp("8a4a2a d08a36 ffc861")


@dataclass(frozen=True)
class Colors:
    bone: Ramp
    cloth: Ramp
    glow: Ramp


COLORS = {"White": Colors(ramp("7d7392 b3aabd e6e0dc fffdf2"), ramp("7c1d45 c22f4b f2665f"),
                          ramp("27c0e0 b6fbff")),
          "Gold": Colors(ramp("92552c cf9038 f5cd5f fff3b0"), ramp("252f7a 3a5bc4 62a0f0"),
                         ramp("f0443c ffc0a0")),
          "Green": Colors(ramp("2f6658 539c68 94d17e dcf7b0"), ramp("45226b 7a3aa8 b56ee0"),
                          ramp("ffb324 fff6b8")),
          "Red": Colors(ramp("6e2042 b23a48 e8705e ffb898"), ramp("2b2a44 4a4d6c 7c84a4"),
                        ramp("8ce63c f0ffb8"))}

SKULL = """
    ...hhhhhhh...
    .hhhhhhbbbbb.
    .hhhbbbbbbbb.
    shbbbbbbbbbbb
    sbbbkkkbbbkkb
    sbbbkgGkbkgGb
    ssbbkggkbkggb
    dssbbkkbbbkkb
    .dssbbbbkbbb.
    ..ddsbbbbbbs.
    ....shkhkhkh.
    """
JAW = "....dkhkhkh. ....dssssss."
RIBS = """
    .hhhhhhhb.
    sbbbbbbbbb
    dkkkkbkkkd
    sbbbbhbbbs
    .kkkkbkkk.
    .dsbbhbbs.
    ...kkbk...
    ....sb....
    """


@dataclass(frozen=True)
class Pose:
    """Places are from the ground between the feet."""
    hip: Point = (0, -11)
    feet: tuple[Point, Point] = ((4, 0), (-4, 0))  # far, near
    lean: float = 0
    hand: Point = (7, 7)  # from the shoulders, as the free hand is
    free_hand: Point = (-7, 9)
    sword: float = -50
    jaw: int = 0
    flutter: float = 0
    smear: tuple[float, float] | None = None
    streaks: int = 0


def palette(colors: Colors, lit: bool = True) -> dict[str, tuple[int, int, int]]:
    return dict(zip("dsbhkgG", [*colors.bone, INK, *(colors.glow if lit else (INK, INK))]))


def limb(root: Point, end: Point, bone: float, bend: int, colors: Ramp) -> Layer:
    angle = math.degrees(math.acos(min(math.dist(root, end) / (2 * bone), 1)))
    joint = toward(root, math.degrees(math.atan2(end[1] - root[1], end[0] - root[0])) + bend * angle, bone)
    return shaded(capsule(root, joint, 1) | capsule(joint, end, 1) | disc(joint, 1.4), colors)


def leg(hip: Point, foot: Point, colors: Ramp) -> Layer:
    x, y = snap(foot)
    return outlined(stack(limb(hip, add(foot, (0, -2)), 5.2, -1, colors),
                          shaded(rect(x - 1, y - 3, 4, 2), colors)))


def arm(shoulder: Point, hand: Point, colors: Ramp) -> Layer:
    return outlined(stack(limb(shoulder, hand, 5.4, 1, colors), shaded(disc(hand, 1.7), colors)))


def sword(hand: Point, angle: float) -> Layer:
    guard = toward(hand, angle, 2.5)
    blade = capsule(guard, toward(guard, angle, 11), 1.6) | capsule(guard, toward(guard, angle, 14), 0.8)
    hilt = (capsule(toward(guard, angle + 90, 2.6), toward(guard, angle - 90, 2.6), 0.9)
            | capsule(guard, toward(hand, angle, -2.5), 0.9))
    return outlined(stack(shaded(blade, STEEL), shaded(hilt, BRASS)))


def cape(neck: Point, flutter: float, colors: Ramp) -> Layer:
    wave = [1.3 * math.sin((flutter - link / 5) * math.tau) for link in range(3)]
    corners = ((1, -1), (-5, -1), (-9 + wave[0], 5), (-13 + wave[1], 13 + wave[2]), (-9 + wave[1], 12),
               (-8 + wave[2], 16), (-5, 13), (-2, 15), (1, 9))
    return outlined(shaded(polygon([add(neck, corner) for corner in corners]), colors, 3))


def smear(shoulder: Point, start: float, end: float, glow: Ramp) -> Layer:
    """The crescent that the blade leaves, thickest where it is now."""
    def crescent(depth: float) -> set[tuple[int, int]]:
        angles = [(start + (end - start) * step / 12, step / 12) for step in range(13)]
        return polygon([toward(shoulder, angle, 27) for angle, _ in angles]
                       + [toward(shoulder, angle, 27 - depth * share) for angle, share in reversed(angles)])
    return stack(fill(crescent(9), glow[0]), fill(crescent(6), glow[1]), fill(crescent(3), WHITE))


def skull(chin: Point, jaw: int, colors: Colors, lit: bool = True) -> Layer:
    letters = palette(colors, lit)
    x, y = snap(chin)
    return outlined(stack(fill(rect(x - 1, y - 2, 6, jaw), INK), stamp(JAW, letters, (x - 6, y - 2 + jaw)),
                          stamp(SKULL, letters, (x - 6, y - 12))))


def frame(pose: Pose, colors: Colors) -> Layer:
    neck = toward(pose.hip, pose.lean - 90, 10)
    shoulder = add(neck, (0, 2))
    hand = add(shoulder, pose.hand)
    x, y = snap(hand)
    trunk = stack(fill(capsule(pose.hip, neck, 1), colors.bone[1]),
                  stamp(RIBS, palette(colors), add(neck, (-5 - pose.lean / 20, 1))),
                  shaded(capsule(add(pose.hip, (-2, 0)), add(pose.hip, (2, 0)), 1.7), colors.bone))
    lines = {(x + tip - back, y + dy) for tip, dy in ((15, -5), (11, 5)) for back in range(pose.streaks)}
    return stack(cape(neck, pose.flutter, colors.cloth),
                 smear(shoulder, *pose.smear, colors.glow) if pose.smear else {}, fill(lines, colors.glow[0]),
                 leg(add(pose.hip, (2, 1)), pose.feet[0], colors.bone[:3]),
                 sword(hand, pose.sword), arm(add(shoulder, (3, 0)), hand, colors.bone),
                 leg(add(pose.hip, (-2, 1)), pose.feet[1], colors.bone), outlined(trunk),
                 arm(add(shoulder, (-4, 1)), add(shoulder, pose.free_hand), colors.bone),
                 outlined(shaded(capsule(add(neck, (-5, 0.5)), add(neck, (2, 0.5)), 1.6), colors.cloth)),
                 skull(toward(neck, pose.lean - 80, 1), pose.jaw, colors))


def heap(height: int, roll: int, lit: bool, colors: Colors) -> Layer:
    """What is left on the ground, with the skull still some way above it."""
    bones = (((-9, -2), (-2, -3)), ((1, -2), (8, -2)), ((-5, -6), (3, -3)))
    rag = polygon([(-15, -1), (-11, -5), (-4, -8), (2, -5), (2, -1)])
    return stack(outlined(shaded(rag, colors.cloth, 2)), sword((3, -4), 0),
                 outlined(stamp(RIBS, palette(colors), (-7, -9))),
                 *(outlined(shaded(capsule(a, b, 1) | disc(a, 1.4) | disc(b, 1.4), colors.bone))
                   for a, b in bones), skull((roll, -1 - height), 0, colors, lit))


STRIDE = ((5, 0), (3, 0), (0, 0), (-3, 0), (-5, 0), (-4, -2), (0, -3), (4, -2))
LUNGE = Pose(feet=((9, 0), (-4, 0)), jaw=1, free_hand=(-10, 5))
STRUCK = Pose((-2, -11), lean=-16, hand=(8, 2), free_hand=(-9, 3), sword=-70, jaw=2, flutter=0.5)

POSES = {
    "Idle": [Pose((0, -11 + sink), sword=-50 + 4 * sink, jaw=jaw, flutter=index / 6)
             for index, (sink, jaw) in enumerate(((0, 0), (0, 0), (1, 0), (1, 1), (1, 1), (0, 0)))],
    "Walk": [Pose((0, (-10, -11, -12, -11)[index % 4]), (STRIDE[(index + 4) % 8], STRIDE[index]), 5,
                  (7 + STRIDE[index][0] / 5, 6), (-5 - STRIDE[index][0] * 0.7, 9), flutter=index / 4)
             for index in range(8)],
    "Attack1": [Pose(), Pose((-1, -11), lean=-6, hand=(9, 0), sword=-75, flutter=0.2),
                Pose((-2, -10), lean=-12, hand=(9, -5), sword=-112, jaw=2, flutter=0.4),
                replace(LUNGE, hip=(3, -9), lean=16, hand=(12, 3), sword=18, smear=(-68, 22), flutter=0.6),
                replace(LUNGE, hip=(4, -9), lean=18, hand=(11, 5), sword=28, smear=(-10, 30), flutter=0.8),
                replace(LUNGE, hip=(2, -10), lean=8, hand=(9, 7), sword=10, jaw=0, flutter=1),
                Pose((1, -11), sword=-25, flutter=0.1)],
    "Attack2": [Pose(), Pose((-2, -10), lean=-6, hand=(5, 6), sword=-10, flutter=0.2),
                Pose((-3, -9), lean=-10, hand=(3, 5), sword=0, jaw=1, flutter=0.4),
                replace(LUNGE, hip=(4, -9), lean=20, hand=(13, 2), sword=0, streaks=14, flutter=0.6),
                replace(LUNGE, hip=(5, -8), lean=22, hand=(13, 2), sword=0, streaks=6, flutter=0.8),
                Pose((2, -10), ((6, 0), (-4, 0)), 6, (9, 6), sword=-20, flutter=1)],
    "Hurt": [STRUCK, replace(STRUCK, hip=(-3, -10), lean=-22, flutter=0.7),
             Pose((-1, -10), lean=-6, hand=(7, 5), sword=-58, jaw=1, flutter=0.9), Pose(flutter=0.1)],
    "Die": [STRUCK, Pose((-2, -9), lean=-8, hand=(7, 6), sword=-35, jaw=2, flutter=0.7),
            Pose((-1, -6), ((5, 0), (-5, 0)), 12, (4, 7), sword=-5, jaw=2, flutter=0.9)],
}
HEAPS = ((11, 1, True), (4, 3, True), (6, 6, True), (0, 8, True), (0, 9, False))


def strip(action: str, colors: Colors) -> Image.Image:
    frames = [frame(pose, colors) for pose in POSES[action]]
    if action == "Die":
        frames += [heap(*step, colors) for step in HEAPS]
    return sheet([[moved(drawn, ORIGIN) for drawn in frames]], CELL,
                 width=WIDE_CELL if action.startswith("Attack") else CELL)


def draw() -> dict[str, Image.Image]:
    return {f"Skeleton_{name}/Skeleton_01_{name}_{action}.png": strip(action, colors)
            for name, colors in COLORS.items() for action in POSES}
