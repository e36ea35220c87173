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


STANDING = {
    "down": Pose(((-3, 0), (3, 0)), (-8, -7), (6.5, -6.5), sword=-135, scarf=-4, tail=28),
    "right": Pose(((3, 0), (-2, 0)), (4, -6), (5, -8), sword=-27, scarf=186, tail=160),
    "up": Pose(((-3, 0), (3, 0)), (9, -9), (-6.5, -6.5), sword=-45, scarf=172, tail=22),
}


def idle(facing: str) -> list[Pose]:
    """A breath. The head trails the chest by a frame."""
    rest = STANDING[facing]
    beats = ((0, 0, 0), (1, -1, 7), (1, 0, 12), (0, 1, 5))
    return [replace(rest, body=(0, chest), head=(0, head), tail=rest.tail + sway, flutter=index / 4)
            for index, (chest, head, sway) in enumerate(beats)]


def walk(facing: str) -> list[Pose]:
    """Contact, down and passing, on each foot."""
    rest = STANDING[facing]
    stride = ((5, 0), (2, 0), (-2, 0), (-6, -1), (-4, -3), (3, -3))
    lift = (1, 0, -1, -2, -3, -1)
    poses = []
    for index in range(6):
        other = (index + 3) % 6
        swing = round(math.cos(index / 6 * math.tau) * 2)
        pose = replace(rest, body=(0, (0, 1, -1)[index % 3]), head=(0, (0, 0, 1)[index % 3]),
                       flutter=index / 6, tail=rest.tail + 12 * math.sin((index - 1) / 6 * math.tau))
        if facing == "right":
            poses.append(replace(pose, feet=(stride[other], stride[index]), head=(1, pose.head[1]),
                                 hand=(4 - swing, -5), free_hand=(2 + 2 * swing, -7)))
        else:
            poses.append(replace(pose, feet=((-2, lift[index]), (3, lift[other])),
                                 hand=(rest.hand[0], rest.hand[1] - swing // 2),
                                 free_hand=(rest.free_hand[0], -7.5 + swing * 0.75)))
    return poses


READY = {facing: replace(pose, eyes="fierce") for facing, pose in STANDING.items()}


def cut_down() -> list[Pose]:
    ready = READY["down"]
    lunge = replace(ready, feet=((-4, -1), (4, 1)), free_hand=(-6, -7))
    return [replace(ready, body=(-1, 0), hand=(-10, -10), sword=-117, flutter=0.2),
            replace(ready, body=(-2, -1), head=(-1, 0), feet=((-4, 0), (4, -2)), hand=(-12, -15), sword=-117,
                    free_hand=(6, -9), scarf=15, tail=40, flutter=0.4),
            replace(lunge, body=(0, 2), head=(0, 1), hand=(6, -5), sword=45, scarf=-20, tail=-5, flutter=0.6,
                    smear=(215, 40), smear_width=10),
            replace(lunge, body=(1, 3), head=(1, 0), hand=(8, -7), sword=0, scarf=-32, tail=-15, flutter=0.8,
                    smear=(130, 10), smear_width=4),
            replace(lunge, body=(1, 1), head=(1, 0), hand=(8, -7), sword=-27, scarf=-18, tail=10, flutter=1),
            replace(STANDING["down"], hand=(-6, -6), sword=-153, flutter=0.15)]


def cut_right() -> list[Pose]:
    ready = READY["right"]
    lunge = replace(ready, feet=((7, 0), (-4, 0)), head=(1, 0), free_hand=(-6, -8))
    return [replace(ready, body=(-1, 0), hand=(-7, -10), sword=-153, scarf=165, tail=150, flutter=0.2),
            replace(ready, body=(-2, 2), head=(-1, 0), feet=((4, 0), (-5, 0)), hand=(-10, -15), sword=-117,
                    free_hand=(7, -8), scarf=150, tail=160, flutter=0.4),
            replace(lunge, body=(2, 1), hand=(8, -7), sword=27, scarf=195, tail=175, flutter=0.6,
                    smear=(-115, 42), smear_width=10),
            replace(lunge, body=(3, 3), hand=(6, -6), sword=45, scarf=205, tail=190, flutter=0.8,
                    smear=(-45, 55), smear_width=4),
            replace(lunge, body=(2, 2), hand=(5, -6), sword=27, scarf=192, tail=175, flutter=1),
            replace(STANDING["right"], body=(1, 0), feet=((4, 0), (-3, 0)), sword=0, flutter=0.15)]


def cut_up() -> list[Pose]:
    ready = READY["up"]
    lunge = replace(ready, feet=((-4, -2), (4, 0)), head=(-1, 0), free_hand=(7, -9))
    return [replace(ready, body=(1, 0), hand=(8, -8), sword=0, flutter=0.2),
            replace(ready, body=(1, 2), head=(1, 0), feet=((-4, -1), (4, 0)), hand=(9, -8), sword=27,
                    free_hand=(-6, -10), scarf=185, tail=75, flutter=0.4),
            replace(lunge, body=(0, -1), hand=(-11, -16), sword=-135, scarf=150, tail=40, flutter=0.6,
                    smear=(20, -160), smear_width=9),
            replace(lunge, body=(-1, -1), hand=(-9, -11), sword=180, scarf=125, tail=20, flutter=0.8,
                    smear=(-70, -195), smear_width=4),
            replace(lunge, body=(-1, 0), hand=(-8, -8), sword=153, scarf=135, tail=25, flutter=1),
            replace(STANDING["up"], hand=(9, -9), sword=-63, scarf=160, flutter=0.15)]


def attack(facing: str) -> list[Pose]:
    """Draw back, coil, cut, follow through, settle, return."""
    return {"down": cut_down, "right": cut_right, "up": cut_up}[facing]()


POSES = {"idle": idle, "walk": walk, "attack": attack}
