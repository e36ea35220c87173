"""A cut gem that spins and flashes, and the board that it sits on."""
import math

from PIL import Image

from .pixels import (WHITE, Layer, ball, fill, outlined, pick, polygon, ramp, rect, rgb, sheet, shaded,
                     sparkle, stack)

CELL = 48
FRAMES = 8
PITCH = 52
SQUARES = 8
RUBY = ramp("5c1446 8f1a4f c72655 f0455c ff7d72 ffb9a0 fff0dc")
SIDES = 6
Vertex = tuple[float, float, float]  # x right, y down, z toward the viewer


def facets(turn: float) -> list[list[Vertex]]:
    def corner(radius: float, height: float, side: float) -> Vertex:
        angle = (side + turn) / SIDES * math.tau
        x, z = radius * math.sin(angle), radius * math.cos(angle)
        return x, height * 0.96 + z * 0.26, z * 0.96 - height * 0.26
    faces = [[corner(11, -13, -side + 0.5) for side in range(SIDES)]]
    for side in range(SIDES):
        left, right = corner(19, -4, side), corner(19, -4, side + 1)
        top, next_top = corner(11, -13, side + 0.5), corner(11, -13, side + 1.5)
        faces += [[left, top, right], [top, next_top, right], [left, right, corner(0, 19, 0)]]
    return faces


def gem(turn: float, glow: float = 0) -> Layer:
    body: Layer = {}
    for face in facets(turn):
        u, v = ([b - a for a, b in zip(face[0], other)] for other in face[1:3])
        normal = (u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0])
        if normal[2] <= 0:
            continue
        light = (-0.6 * normal[0] - 0.5 * normal[1] + 0.62 * normal[2]) / math.hypot(*normal)
        level = 0.3 + 0.42 * light + glow
        shape = polygon([(CELL / 2 + x, CELL / 2 + y) for x, y, _ in face])
        for x, y in shape:
            on_edge = (x - 1, y) not in shape or (x, y - 1) not in shape
            body[x, y] = pick(RUBY, level + (0.15 if on_edge else 0))
    return body


def flash(index: int) -> Layer:
    body = gem(0, (0.04, 0.1, 0.22, 0.45, 0.28, 0.16, 0.08, 0.03)[index])
    sweep = 24 + 11 * index
    shine = [(x, y) for x, y in body if 0 <= sweep - x - y < 4 or 6 <= sweep - x - y < 8]
    stars = [sparkle(place, arm) for place, peak in (((11, 11), 3), ((38, 15), 4), ((34, 36), 5))
             if (arm := 6 - 2 * abs(index - peak)) > 0]
    return stack(outlined(body), fill(shine, WHITE), *(fill(star, RUBY[-1]) for star in stars))


def draw() -> Image.Image:
    return sheet([[outlined(gem(index / FRAMES)) for index in range(FRAMES)],
                  [flash(index) for index in range(FRAMES)]], CELL)


def draw_board() -> Image.Image:
    border = 24
    size = SQUARES * PITCH + 2 * border
    brass = ramp("7a4a2a c98a3a ffcf70")

    def inset(by: int) -> set[tuple[int, int]]:
        return rect(by, by, size - 2 * by, size - 2 * by)
    layers = [fill(inset(0), rgb("14111f")), shaded(inset(2), ramp("231f3a 37325a 514a80"), 3),
              shaded(inset(border - 7) - inset(border - 3), brass), fill(inset(border - 3), rgb("14111f"))]
    for row in range(SQUARES):
        for column in range(SQUARES):
            tile = rect(border + column * PITCH + 1, border + row * PITCH + 1, PITCH - 2, PITCH - 2)
            colors = "1d1b33 272544 34325a" if (row + column) % 2 else "232140 302e54 3f3d6b"
            layers.append(shaded(tile, ramp(colors), 2))
    layers += [outlined(ball((x, y), 5, brass)) for x in (11, size - 11) for y in (11, size - 11)]
    return sheet([[stack(*layers)]], size)
