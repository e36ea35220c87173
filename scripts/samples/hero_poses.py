"""The hero's key poses. Places are in pixels from the feet, y running down; angles are in degrees."""
import math
from dataclasses import dataclass, replace

from .pixels import Pixel, Point


@dataclass(frozen=True)
class Pose:
    feet: tuple[Pixel, Pixel]  # far, near
    hand: Point                # holds the sword; both hands move with the body
    free_hand: Point
    sword: float
    scarf: float
    tail: float
    body: Pixel = (0, 0)
    head: Pixel = (0, 0)       # from its place on the body
    flutter: float = 0         # how far through its wave the scarf is, from 0 to 1
    eyes: str = "open"
    smear: tuple[float, float] | None = None  # the arc that the blade has swept
    smear_width: float = 0
    sword_behind: bool = False


STANDING = {
    "down": Pose(((-3, 0), (3, 0)), (-7, -7), (6.5, -6.5), sword=-135, scarf=-2, tail=15),
    "right": Pose(((3, 0), (-2, 0)), (3, -6), (5, -8), sword=-20, scarf=182, tail=170),
    "up": Pose(((-3, 0), (3, 0)), (7, -7), (-6.5, -6.5), sword=-45, scarf=178, tail=50, sword_behind=True),
}


def idle(facing: str) -> list[Pose]:
    """A breath. The head trails the chest by a frame."""
    rest = STANDING[facing]
    beats = ((0, 0, 0), (1, -1, 7), (1, 0, 12), (0, 1, 5))
    return [replace(rest, body=(0, chest), head=(0, head), tail=rest.tail + sway, flutter=index / 4,
                    eyes="shut" if index == 3 and facing == "none" else "open")
            for index, (chest, head, sway) in enumerate(beats)]


def walk(facing: str) -> list[Pose]:
    """Contact, down and passing, on each foot."""
    rest = STANDING[facing]
    stride = ((4, 0), (1, 0), (-2, 0), (-5, -1), (-3, -3), (2, -2))
    lift = (0, 0, -1, -3, -3, -1)
    poses = []
    for index in range(6):
        other = (index + 3) % 6
        swing = round(math.cos(index / 6 * math.tau) * 2)
        pose = replace(rest, body=(0, (0, 1, -1)[index % 3]), head=(0, (0, 0, 1)[index % 3]),
                       flutter=index / 6, tail=rest.tail + 12 * math.sin((index - 1) / 6 * math.tau))
        if facing == "right":
            poses.append(replace(pose, feet=(stride[other], stride[index]), head=(1, pose.head[1]),
                                 hand=(2 - swing, -6), free_hand=(2 + 2 * swing, -7),
                                 sword=rest.sword + 4 * swing))
        else:
            poses.append(replace(pose, feet=((-2, lift[index]), (3, lift[other])),
                                 hand=(rest.hand[0], -7 - swing // 2),
                                 free_hand=(rest.free_hand[0], -7.5 + swing * 0.75)))
    return poses


def attack(facing: str) -> list[Pose]:
    """Draw back, coil, cut, follow through, settle, return."""
    rest = STANDING[facing]
    fierce = replace(rest, eyes="fierce")
    if facing == "right":
        lunge = ((6, 0), (-4, 0))
        return [
            replace(fierce, body=(-1, 0), hand=(-4, -10), sword=-135, flutter=0.2, sword_behind=True),
            replace(fierce, body=(-2, 1), head=(-1, 0), feet=((4, 0), (-4, 0)), hand=(-7, -12), sword=-150,
                    free_hand=(6, -9), scarf=150, tail=160, flutter=0.4, sword_behind=True),
            replace(fierce, body=(2, 1), head=(1, 0), feet=lunge, hand=(7, -8), sword=10, free_hand=(-6, -8),
                    scarf=195, tail=185, flutter=0.6, smear=(-105, 20), smear_width=9),
            replace(fierce, body=(3, 2), head=(1, 0), feet=lunge, hand=(6, -7), sword=35, free_hand=(-6, -9),
                    scarf=205, tail=195, flutter=0.8, smear=(-40, 42), smear_width=3.5),
            replace(fierce, body=(2, 1), head=(1, 0), feet=lunge, hand=(5, -6), sword=27, free_hand=(-5, -7),
                    scarf=192, tail=185, flutter=1),
            replace(rest, body=(1, 0), feet=((4, 0), (-3, 0)), hand=(4, -6), sword=0, flutter=0.15),
        ]
    if facing == "down":
        lunge = ((-4, -1), (4, 1))
        return [
            replace(fierce, body=(-1, 0), hand=(-8, -10), sword=-120, flutter=0.2),
            replace(fierce, body=(-1, -1), head=(-1, 0), feet=((-4, 0), (4, -1)), hand=(-10, -14), sword=-105,
                    free_hand=(4, -8), scarf=15, tail=25, flutter=0.4),
            replace(fierce, body=(0, 1), head=(0, 1), feet=lunge, hand=(4, -6), sword=35, free_hand=(7, -10),
                    scarf=-20, tail=-5, flutter=0.6, smear=(205, 35), smear_width=7),
            replace(fierce, body=(1, 2), head=(1, 0), feet=lunge, hand=(7, -8), sword=0, free_hand=(-6, -8),
                    scarf=-32, tail=-15, flutter=0.8, smear=(115, -5), smear_width=3),
            replace(fierce, body=(1, 1), head=(1, 0), feet=lunge, hand=(6, -8), sword=-10, free_hand=(-6, -7),
                    scarf=-18, tail=0, flutter=1),
            replace(rest, hand=(-5, -6), sword=-180, flutter=0.15),
        ]
    lunge = ((-4, -2), (4, 0))
    return [
        replace(fierce, body=(1, 0), hand=(8, -7), sword=0, flutter=0.2),
        replace(fierce, body=(1, 1), head=(1, 0), feet=((-4, -1), (4, 0)), hand=(8, -6), sword=30,
                free_hand=(-6, -10), scarf=160, tail=70, flutter=0.4),
        replace(fierce, body=(0, -2), feet=lunge, hand=(-8, -16), sword=-135, free_hand=(6, -6),
                scarf=140, tail=45, flutter=0.6, smear=(10, -140), smear_width=9),
        replace(fierce, body=(-1, -2), head=(-1, 0), feet=lunge, hand=(-8, -11), sword=-165, free_hand=(7, -7),
                scarf=60, tail=30, flutter=0.8, smear=(-70, -185), smear_width=3.5),
        replace(fierce, body=(-1, -1), head=(-1, 0), feet=lunge, hand=(-7, -9), sword=-180, free_hand=(7, -7),
                scarf=100, tail=35, flutter=1),
        replace(rest, hand=(6, -9), sword=-60, scarf=150, flutter=0.15),
    ]


POSES = {"idle": idle, "walk": walk, "attack": attack}
