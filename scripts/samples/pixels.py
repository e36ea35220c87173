"""A small pixel-art kit. A layer maps pixels to colours; a shape is a set of pixels."""
import math
from collections.abc import Callable, Iterable, Sequence

from PIL import Image

Color = tuple[int, int, int]
Pixel = tuple[int, int]
Point = tuple[float, float]
Shape = set[Pixel]
Layer = dict[Pixel, Color]
Ramp = Sequence[Color]  # dark to light

NEIGHBOURS = ((0, -1), (-1, 0), (1, 0), (0, 1))


def rgb(text: str) -> Color:
    return int(text[0:2], 16), int(text[2:4], 16), int(text[4:6], 16)


def ramp(text: str) -> Ramp:
    return [rgb(word) for word in text.split()]


INK = rgb("24162e")
WHITE = rgb("ffffff")


def mix(a: Color, b: Color, share: float) -> Color:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b))
    return red, green, blue


def pick(colors: Ramp, level: float) -> Color:
    """The colour for a level from 0 to 1."""
    return colors[min(max(int(level * len(colors)), 0), len(colors) - 1)]


def add(a: Point, b: Point) -> Point:
    return a[0] + b[0], a[1] + b[1]


def toward(start: Point, degrees: float, length: float) -> Point:
    """0 degrees points right, 90 down."""
    angle = math.radians(degrees)
    return round(start[0] + math.cos(angle) * length, 6), round(start[1] + math.sin(angle) * length, 6)


def snap(point: Point) -> Pixel:
    return math.floor(point[0]), math.floor(point[1])


def region(around: Sequence[Point], margin: float, inside: Callable[[Point], bool]) -> Shape:
    """The pixels near some points whose centres pass a test."""
    xs, ys = zip(*around)
    return {(x, y) for y in range(math.floor(min(ys) - margin), math.ceil(max(ys) + margin) + 1)
            for x in range(math.floor(min(xs) - margin), math.ceil(max(xs) + margin) + 1)
            if inside((x + 0.5, y + 0.5))}


def rect(x: int, y: int, w: int, h: int) -> Shape:
    return {(x + dx, y + dy) for dy in range(h) for dx in range(w)}


def ellipse(centre: Point, rx: float, ry: float) -> Shape:
    return region([centre], max(rx, ry),
                  lambda p: math.hypot((p[0] - centre[0]) / rx, (p[1] - centre[1]) / ry) <= 1)


def disc(centre: Point, radius: float) -> Shape:
    return ellipse(centre, radius, radius)


def capsule(a: Point, b: Point, radius: float, end_radius: float | None = None) -> Shape:
    last = radius if end_radius is None else end_radius
    dx, dy = b[0] - a[0], b[1] - a[1]

    def inside(p: Point) -> bool:
        along = min(max(((p[0] - a[0]) * dx + (p[1] - a[1]) * dy) / (dx * dx + dy * dy or 1), 0), 1)
        return math.dist(p, (a[0] + dx * along, a[1] + dy * along)) <= radius + (last - radius) * along
    return region([a, b], max(radius, last), inside)


def polygon(corners: Sequence[Point]) -> Shape:
    def inside(p: Point) -> bool:
        crossings = sum((a[1] > p[1]) != (b[1] > p[1])
                        and p[0] < a[0] + (p[1] - a[1]) * (b[0] - a[0]) / (b[1] - a[1])
                        for a, b in zip(corners, [*corners[1:], corners[0]]))
        return crossings % 2 == 1
    return region(corners, 0, inside)


def sparkle(centre: Pixel, arm: int) -> Shape:
    x, y = centre
    core = rect(x - 1, y - 1, 3, 3) if arm > 3 else set()
    return rect(x - arm, y, 2 * arm + 1, 1) | rect(x, y - arm, 1, 2 * arm + 1) | core


def fill(shape: Iterable[Pixel], color: Color) -> Layer:
    return dict.fromkeys(shape, color)


def shaded(shape: Shape, colors: Ramp, depth: int = 1) -> Layer:
    """Lit from above with the ramp's last three colours: a bright rim on top, a shadow below."""
    def color(x: int, y: int) -> Color:
        if (x, y - 1) not in shape:
            return colors[-1]
        return colors[-2] if (x + depth // 2, y + depth) in shape else colors[-3]
    return {pixel: color(*pixel) for pixel in shape}


def ball(centre: Point, radius: float, colors: Ramp) -> Layer:
    """A sphere lit from the top left."""
    def light(x: int, y: int) -> float:
        nx, ny = (x + 0.5 - centre[0]) / radius, (y + 0.5 - centre[1]) / radius
        return 0.28 + 0.6 * (-0.42 * nx - 0.62 * ny + 0.66 * math.sqrt(max(1 - nx * nx - ny * ny, 0)))
    return {pixel: pick(colors, light(*pixel)) for pixel in disc(centre, radius)}


def stamp(picture: str, palette: dict[str, Color], at: Point = (0, 0)) -> Layer:
    """A picture typed as rows of palette letters, with dots for nothing."""
    left, top = snap(at)
    return {(left + x, top + y): palette[letter] for y, row in enumerate(picture.split())
            for x, letter in enumerate(row) if letter != "."}


def outlined(layer: Layer, strength: float = 0.86) -> Layer:
    """Adds an outline that keeps a trace of the colour beside it."""
    edge = {(x + dx, y + dy): mix(color, INK, strength)
            for (x, y), color in sorted(layer.items()) for dx, dy in NEIGHBOURS}
    return edge | layer


def stack(*layers: Layer) -> Layer:
    """Back to front."""
    return {pixel: color for layer in layers for pixel, color in layer.items()}


def within(layer: Layer, shape: Iterable[Pixel]) -> Layer:
    return {pixel: layer[pixel] for pixel in shape if pixel in layer}


def mirrored(layer: Layer, width: int) -> Layer:
    return {(width - 1 - x, y): color for (x, y), color in layer.items()}


def moved(layer: Layer, by: Pixel) -> Layer:
    return {(x + by[0], y + by[1]): color for (x, y), color in layer.items()}


def sheet(rows: Sequence[Sequence[Layer]], cell: int, background: Color | None = None,
          width: int | None = None) -> Image.Image:
    """Cells are square unless they are given a width."""
    width = width or cell
    image = Image.new("RGBA", (width * max(map(len, rows)), cell * len(rows)),
                      (*background, 255) if background else (0, 0, 0, 0))
    for row, frames in enumerate(rows):
        for column, frame in enumerate(frames):
            for (x, y), color in frame.items():
                if not (0 <= x < width and 0 <= y < cell):
                    raise ValueError(f"Row {row}, frame {column} leaves its cell at {x},{y}")
                image.putpixel((column * width + x, row * cell + y), (*color, 255))
    return image
