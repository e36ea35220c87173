"""Sheets whose frames are hard to find."""
from random import Random

from PIL import Image, ImageDraw

from .actors import Actor, any_action, any_colour, blank, debris, flames, gems, masted, smoke_ring, trimmed
from .drawing import Drawing, in_cell, in_rows, on_grid


def bodiless(random: Random) -> Drawing:
    columns, rows = random.randint(4, 8), random.choice((1, 1, 1, 2, 3))
    return on_grid(debris(random, random.choice((24, 32, 32, 40, 48, 64)), columns * rows), columns)


def loose_smoke(random: Random) -> Drawing:
    row = [trimmed(ring) for ring in smoke_ring(random, random.randint(40, 96), random.randint(5, 8))]
    return in_rows([row], random, 12)


def rising_sparks(random: Random) -> Drawing:
    actor, colour, rows = Actor(random), any_colour(random), []
    for number in range(random.randint(3, 5)):
        size, row = random.randint(26, 48), []
        poses = [trimmed(pose) for pose in actor.cycle(size, any_action(random), random.randint(4, 8))]
        tallest = max(pose.height for pose in poses) + random.randint(5, 7)
        for pose in poses:
            picture, draw = blank(pose.width, tallest)
            picture.paste(pose, (0, tallest - pose.height))
            if number and random.random() < 0.3:
                x = pose.width // 2 + random.randint(-3, 1)
                draw.rectangle([x, 0, x + random.randint(1, 3), random.randint(1, 2)], colour)
            row.append(picture)
        rows.append(row)
    return in_rows(rows, random, 12)


def thin_necks(random: Random) -> Drawing:
    row = [trimmed(picture) for picture in masted(random, random.randint(32, 60), random.randint(4, 7))]
    drawing = in_rows([row + [blank(30, 1)[0]]], random, 14)
    x = drawing.frames.pop()[0]
    shot, draw = blank(random.randint(9, 16), random.randint(6, 9))
    draw.rectangle([0, 0, shot.width - 1, shot.height - 1], any_colour(random), (20, 16, 28))
    draw.rectangle([1, 1, 4, shot.height - 2], any_colour(random))
    for number in range(random.randint(0, 2)):
        drawing.place(shot, x + 4, 3 + 16 * number)
    return drawing.on_colour(random) if random.random() < 0.6 else drawing


def small_and_touching(random: Random) -> Drawing:
    width, height = random.choice(((8, 8), (8, 16), (8, 16), (8, 12), (10, 16), (12, 16), (16, 16), (6, 12)))
    columns, rows = random.choice((3, 3, 4, 5, 6)), random.choice((1, 2, 2, 3))
    drawing = on_grid(flames(random, width, height, columns * rows), columns)
    if random.random() < 0.6:
        padded = [1 << (side - 1).bit_length() for side in drawing.image.size]
        drawing.image = drawing.image.crop([0, 0, *padded])
    return drawing


def huge(random: Random) -> Drawing:
    width, height, count = random.randint(700, 1400), random.randint(500, 900), random.randint(3, 5)
    size, action, cells = round(min(width, height) * random.uniform(0.7, 0.95)), any_action(random), []
    for pose in Actor(random).cycle(size, action, count):
        cell, _ = blank(width, height)
        room = width - size
        cell.paste(pose, (room // 2 + random.randint(-room // 8, room // 8), height - size))
        cells.append(cell)
    return on_grid(cells, count)


def lined_edge(random: Random) -> Drawing:
    actor, action = Actor(random), any_action(random)
    row = [trimmed(actor.pose(random.randint(32, 44), action, random.random()))
           for _ in range(random.randint(5, 9))]
    drawing = in_rows([row], random, 12).on_colour(random)
    right, bottom = (side - 1 for side in drawing.image.size)
    line = random.choice(([right, 0, right, bottom], [0, bottom, right, bottom]))
    ImageDraw.Draw(drawing.image).line(line, random.choice(("black", "silver")))
    return drawing


def opaque_cells(random: Random) -> Drawing:
    size, columns, rows = random.choice((48, 64, 80, 100)), random.randint(3, 6), random.randint(2, 5)
    ground = Image.new("RGBA", (size, size), random.choice(((0, 0, 0), (255, 255, 255), any_colour(random))))
    poses = Actor(random).cycle(size * 7 // 8, any_action(random), columns * rows - random.randint(1, 2))
    drawing = on_grid([Image.alpha_composite(ground, in_cell(pose, size, size)) for pose in poses], columns)
    scale = random.choice((1, 1, 2, 4))
    drawing.image = drawing.image.resize([scale * side for side in drawing.image.size], Image.NEAREST)
    drawing.frames = [[scale * number for number in frame] for frame in drawing.frames]
    return drawing


def labelled(random: Random) -> Drawing:
    cell, columns, actor = random.choice((32, 32, 40, 48)), random.randint(7, 9), Actor(random)
    size, ink = round(cell * random.uniform(0.6, 0.9)), random.choice(("black", "white", any_colour(random)))
    counts = [random.choice((0, 3, 4, 4, columns)) for _ in range(random.randint(3, 5))] + [columns]
    cells = []
    for count in counts:
        cells += [in_cell(pose, cell, cell) for pose in actor.cycle(size, any_action(random), count)]
        cells += [None] * (columns - count)
    drawing = on_grid(cells, columns)
    for row, count in enumerate(counts):
        word, draw = blank(60, 12)
        draw.text((0, 0), random.choice(("WALK", "JUMP", "DIE", "CAST", "FALL")), ink)
        word = trimmed(word.resize((120, 24), Image.NEAREST))
        if count < columns:
            drawing.image.paste(word, [cell * place + random.randint(4, 12) for place in (count, row)])
    return drawing


def slipping(random: Random) -> Drawing:
    size, gap, offset = random.choice((32, 40, 48, 48, 64)), random.randint(3, 4), random.randint(2, 4)
    columns, rows = random.randint(8, 15), random.randint(8, 14)
    steps = sorted(random.sample(range(3, rows), random.randint(0, 2)))
    drawing = Drawing(blank(offset + columns * (size + gap) + random.randint(0, 30),
                            offset + rows * (size + gap) + random.randint(0, 30))[0], is_grid=True)
    for row in range(rows):
        early = sum(row >= step for step in steps)
        for column, gem in enumerate(gems(random, size, columns, row % 2 == 1)):
            drawing.place(gem, offset + column * (size + gap), offset + row * (size + gap) - early)
    return drawing


def side_by_side(random: Random) -> Drawing:
    """Grids of different cells. Their sprites touch, or fall into pieces."""
    blocks = []
    for size in random.sample((16, 24, 32, 48), 2):
        columns, rows = random.randint(3, 5), 96 // size
        pictures = random.choice((flames(random, size, size, columns * rows),
                                  debris(random, size, columns * rows),
                                  Actor(random).cycle(size, any_action(random), columns * rows)))
        blocks.append(on_grid(pictures, columns))
    drawing, left = Drawing(blank(sum(block.image.width for block in blocks), 96)[0]), 0
    for block in blocks:
        drawing.image.paste(block.image, (left, 0))
        drawing.frames += [[left + x, y, w, h] for x, y, w, h in block.frames]
        left += block.image.width
    return drawing


def assorted(random: Random) -> Drawing:
    """Many cells of unlike pictures, each anywhere in its own."""
    cell, columns, cells = random.choice((32, 32, 48, 64)), random.randint(8, 24), []
    for _ in range(columns * random.randint(8, 24)):
        picture, size = blank(cell, cell)[0], random.randint(cell * 2 // 5, cell - 3)
        thing = gems(random, size, 3, True)[random.randint(0, 1)]
        picture.paste(thing, (random.randint(1, cell - size - 1), random.randint(1, cell - size - 1)))
        cells.append(picture)
    return on_grid(cells, columns)


# How many shares of the drawings each kind has.
CUT_KINDS = {bodiless: 3, rising_sparks: 2, thin_necks: 2, small_and_touching: 5, huge: 1, lined_edge: 1,
             opaque_cells: 1, labelled: 1, slipping: 1, side_by_side: 1, assorted: 1, loose_smoke: 2}
