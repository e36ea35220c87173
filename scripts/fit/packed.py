"""Packs real frames into atlases, as the common packers do."""
from collections.abc import Iterator
from operator import attrgetter
from random import Random

import numpy as np
from PIL import Image

from .drawn.actors import Picture, trimmed
from .drawn.drawing import Drawing

Size = tuple[int, int]
Place = tuple[int, int]


def on_shelves(sizes: list[Size], width: int) -> Iterator[Place]:
    x = y = foot = 0
    for w, h in sizes:
        if x + w > width:
            x, y = 0, foot
        yield x, y
        x, foot = x + w, max(foot, y + h)


def in_corners(sizes: list[Size], width: int) -> Iterator[Place]:
    """Each goes as high as it can, and then as far left."""
    taken = np.zeros((0, 4), int)
    for w, h in sizes:
        lefts = np.unique(np.append(taken[:, 2], 0))
        lefts = lefts[lefts + w <= width]
        for y in np.unique(np.append(taken[:, 3], 0)):
            level = taken[(taken[:, 1] < y + h) & (taken[:, 3] > y)]
            free = lefts[~((level[:, 0] < lefts[:, None] + w) & (level[:, 2] > lefts[:, None])).any(axis=1)]
            if free.size:
                yield int(free[0]), int(y)
                taken = np.vstack([taken, (free[0], y, free[0] + w, y + h)])
                break


def with_margin(cell: Picture) -> Picture:
    """Trimmed to a pixel from the art, where the cell has one."""
    left, top, right, bottom = cell.getbbox() or (0, 0, *cell.size)
    return cell.crop((max(left - 1, 0), max(top - 1, 0),
                      min(right + 1, cell.width), min(bottom + 1, cell.height)))


def packed(cells: list[Picture], random: Random) -> Drawing:
    """Some packers round each size up to an even one, some fill columns before rows, and some put
    a copy of each edge where the padding would be."""
    extrudes = random.random() < 0.25
    trim = with_margin if random.random() < (0.5 if extrudes else 0.25) else trimmed
    pictures = list({(picture.size, picture.tobytes()): picture for picture in map(trim, cells)}.values())
    padding, step = random.choice((0, 1, 2, 2, 2, 3, 4, 4, 6, 10)), random.choice((1, 1, 1, 2))
    border, way = random.choice((0, padding, 1)), random.choice((1, 1, -1))
    if extrudes:
        padding, step, border = 2, 1, 1
    if random.random() < 0.85:
        pictures.sort(key=attrgetter(*("height", "width")[::way]), reverse=True)
    sizes = [(w + -w % step + padding, h + -h % step + padding)
             for w, h in (picture.size[::way] for picture in pictures)]
    side = sum(w * h for w, h in sizes) ** 0.5
    width = max(round(side * random.uniform(0.9, 1.8)), *(w for w, _ in sizes))
    places = [place[::way] for place in random.choice((in_corners, in_corners, on_shelves))(sizes, width)]
    extent = [max(place[axis] + picture.size[axis] for place, picture in zip(places, pictures)) + 2 * border
              for axis in (0, 1)]
    if random.random() < 0.3:
        extent = [1 << (length - 1).bit_length() for length in extent]
    drawing = Drawing(Image.new("RGBA", extent))
    for picture, (x, y) in zip(pictures, places):
        if extrudes:
            drawing.image.paste(Image.fromarray(np.pad(picture, ((1, 1), (1, 1), (0, 0)), "edge")), (x, y))
        drawing.place(picture, border + x, border + y)
    return drawing
