"""A clockwork guard with a cannon for an arm: three strips and their game text."""
import math
from dataclasses import dataclass

from PIL import Image

from .pixels import (INK, WHITE, Layer, Point, Ramp, add, ball, capsule, disc, ellipse, fill, outlined,
                     polygon, ramp, rect, sheet, shaded, snap, stack, toward, within)

CELL = 96
GROUND = 94
ARMOUR = ramp("39406e 56699b 84a0c4 c4dcea")
DARK = ramp("272544 39406e 56699b")
BRASS = ramp("8a4a2a d08a36 ffc861")
PLUME = ramp("8f1a4f d8344f ff7d72")
FIRE = ramp("ee6a34 ffb347 fff0b4")


@dataclass(frozen=True)
class Pose:
    hip: Point
    feet: tuple[Point, Point]  # far, near
    lean: float = 0
    aim: float = 40
    swing: float = 100
    flutter: float = 0
    blast: float = 0


def leg(hip: Point, foot: Point, colors: Ramp) -> Layer:
    bone = 12.5
    ankle = add(foot, (0, -5))
    bend = math.degrees(math.acos(min(math.dist(hip, ankle) / (2 * bone), 1)))
    knee = toward(hip, math.degrees(math.atan2(ankle[1] - hip[1], ankle[0] - hip[0])) - bend, bone)
    boot = polygon([add(foot, at) for at in ((-5, 0), (-5, -6), (3, -6), (9, -3), (9, 0))])
    return stack(outlined(shaded(capsule(hip, knee, 3.5), DARK, 2)),
                 outlined(shaded(capsule(knee, ankle, 3.5, 4.5) | boot, colors, 3)),
                 outlined(ball(knee, 3.2, BRASS)))


def helmet(centre: Point, flutter: float) -> Layer:
    at = add(centre, (1, -12))
    plume = set()
    for link, radius in enumerate((2, 3, 3.8, 4, 3.6, 3, 2.2, 1.4)):
        plume |= disc(at, radius)
        at = toward(at, 232 - 17 * link + 3 * link * math.sin((link / 8 - flutter) * math.tau), 3.2)
    x, y = snap(centre)
    dome = ball((x, y), 11.5, ARMOUR)
    face = stack(fill(rect(x - 12, y - 4, 24, 2), BRASS[2]), fill(rect(x - 12, y - 2, 24, 1), BRASS[0]),
                 fill(capsule((x + 2, y + 2), (x + 12, y + 2), 3), INK),
                 fill(rect(x + 3, y, 2, 4) | rect(x + 8, y, 2, 4), FIRE[1]))
    return stack(outlined(shaded(plume, PLUME, 3)), outlined(stack(dome, within(face, dome))),
                 outlined(ball((x - 6, y + 1), 2.6, BRASS)))


def cannon(shoulder: Point, pose: Pose) -> Layer:
    elbow = toward(shoulder, pose.aim + 55, 9)
    muzzle = toward(elbow, pose.aim, 19)
    lip = capsule(toward(muzzle, pose.aim + 90, 4.5), toward(muzzle, pose.aim - 90, 4.5), 2)
    heart = toward(muzzle, pose.aim, 3 + pose.blast)
    flames = [fill(polygon([toward(heart, spike * 22.5, pose.blast * size * (0.55 if spike % 2 else 1))
                            for spike in range(16)]), color)
              for size, color in zip((1.15, 0.85, 0.55, 0.3), (*FIRE, WHITE)) if pose.blast]
    return stack(outlined(shaded(capsule(shoulder, elbow, 3), DARK, 2)),
                 outlined(shaded(capsule(elbow, toward(elbow, pose.aim, 15), 4, 5), ARMOUR, 3)),
                 outlined(shaded(lip, BRASS, 2)), outlined(ball(shoulder, 6, BRASS)), *flames)


def frame(pose: Pose) -> Layer:
    chest = toward(pose.hip, pose.lean - 90, 13)
    elbow = toward(add(chest, (3, -4)), pose.swing, 11)
    fist = toward(elbow, pose.swing - 60, 9)
    key = add(chest, (-18, -2))
    spread = 1.5 + 3 * abs(math.cos(pose.flutter * math.pi))
    bow = ellipse(add(key, (0, -spread)), 3, spread) | ellipse(add(key, (0, spread)), 3, spread)
    return stack(outlined(shaded(capsule(chest, elbow, 3) | capsule(elbow, fist, 3, 4), DARK, 2)),
                 outlined(shaded(bow | capsule(key, chest, 1.5), BRASS, 2)),
                 leg(add(pose.hip, (2, 0)), pose.feet[0], DARK), outlined(ball(pose.hip, 7, DARK)),
                 leg(add(pose.hip, (-2, 0)), pose.feet[1], ARMOUR), outlined(ball(chest, 12.5, ARMOUR)),
                 helmet(toward(chest, pose.lean * 1.4 - 86, 18), pose.flutter),
                 cannon(add(chest, (-3, -2)), pose))


STANCE = ((55, GROUND), (40, GROUND))
STRIDE = ((14, 0), (5, 0), (-5, 0), (-15, -3), (-18, -11), (-9, -14), (4, -11), (15, -6))


def run(index: int) -> Pose:
    far, near = (add((46, GROUND), STRIDE[(index + shift) % 8]) for shift in (4, 0))
    swing = math.cos(index / 8 * math.tau)
    hip = (47, (68, 70, 67, 65)[index % 4])
    return Pose(hip, (far, near), 12, 18 + 14 * swing, 90 - 55 * swing, index / 8)


# Each strip's poses, with the seconds that they show.
STRIPS = {
    "GuardIdle": [(0.2, Pose((47, 66 + sink), STANCE, aim=36 + 3 * sink, flutter=index / 4))
                  for index, sink in enumerate((0, 1, 2, 1))],
    "GuardRun": [(0.1, run(index)) for index in range(8)],
    "GuardShoot": [(0.25, Pose((47, 68), STANCE, 4, 0)),
                   (0.05, Pose((45, 68), STANCE, -2, 0, 120, 0.2, 10)),
                   (0.1, Pose((43, 68), STANCE, -10, -18, 140, 0.4, 5)),
                   (0.1, Pose((44, 68), STANCE, -6, -10, 125, 0.6)),
                   (0.15, Pose((46, 67), STANCE, 0, 14, 105, 0.8))],
}


def draw(name: str) -> Image.Image:
    return sheet([[frame(pose) for _, pose in STRIPS[name]]], CELL)


def game_text() -> str:
    lines = []
    for name, strip in STRIPS.items():
        lines.append(f"{name}.png")
        lines += [f"{seconds} {index * CELL} 0 {CELL} {CELL}" for index, (seconds, _) in enumerate(strip)]
    return "\n".join(lines) + "\n"
