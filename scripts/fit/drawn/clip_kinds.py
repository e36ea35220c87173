"""Sheets whose clips are not their rows, and some whose clips are."""
from random import Random

from PIL import Image

from .actors import Action, Actor, Picture, any_action, any_colour, burst
from .drawing import Drawing, consecutive, in_cell, on_grid


def cell_and_size(random: Random) -> tuple[int, int]:
    cell = random.choice((32, 32, 48, 64))
    return cell, round(cell * random.uniform(0.7, 1))


def one_after_another(clips: list[list[Picture]], cell: int, columns: int, blank_cells: int = 0) -> Drawing:
    cells = [in_cell(picture, cell, cell) for clip in clips for picture in clip]
    drawing = on_grid([None] * blank_cells + cells, columns)
    drawing.clips = consecutive(clips)
    return drawing


def directions(random: Random, size: int, count: int, actor: Actor) -> list[list[Picture]]:
    action = Action(random.uniform(0.25, 1), random.choice((0, 0, 0.04)))
    return [actor.cycle(size, action, count, facing) for facing in random.sample(range(4), 4)]


def blocks_of_three(random: Random) -> Drawing:
    cell, size = cell_and_size(random)
    across, down = random.choice(((4, 2), (4, 2), (4, 1), (2, 1), (1, 1)))
    first, same_build, clips = Actor(random), random.random() < 0.5, []
    for _ in range(down):
        cast = [first.recoloured(random) if same_build else Actor(random) for _ in range(across)]
        clips += [actor.cycle(size, Action(0.9), 3, facing) for facing in range(4) for actor in cast]
    return one_after_another(clips, cell, 3 * across)


def wrapped_in(random: Random, shapes: tuple[tuple[int, int], ...]) -> Drawing:
    """A shape is a count of frames and one of columns."""
    (cell, size), (count, columns) = cell_and_size(random), random.choice(shapes)
    action = Action(random.uniform(0.6, 1), random.choice((0, 0.04, 0.07, 0.1)))
    return one_after_another([Actor(random).cycle(size, action, count)], cell, columns)


def wrapped(random: Random) -> Drawing:
    return wrapped_in(random, ((8, 2), (8, 2), (8, 3), (6, 2), (10, 2), (10, 4), (12, 3), (12, 4), (8, 8),
                               (6, 6)))


def wrapped_once(random: Random) -> Drawing:
    """Each row is one step of a walk, and so looks like a cycle of its own."""
    return wrapped_in(random, ((8, 4), (8, 4), (8, 4), (6, 3), (6, 3), (10, 5), (12, 6)))


def late_burst(random: Random) -> Drawing:
    cell, columns, blank_cells = cell_and_size(random)[0], random.randint(3, 6), random.choice((0, 1, 1, 2))
    count = columns * random.randint(3, 5) - blank_cells - random.randint(0, 2)
    return one_after_another([burst(random, cell, count)], cell, columns, blank_cells)


def direction_columns(random: Random) -> Drawing:
    (cell, size), count = cell_and_size(random), random.choice((3, 4, 4, 4, 6))
    clips = directions(random, size, count, Actor(random))
    drawing = on_grid([in_cell(picture, cell, cell) for row in zip(*clips) for picture in row], 4)
    drawing.clips = [list(range(column, 4 * count, 4)) for column in range(4)]
    return drawing


def direction_rows(random: Random) -> Drawing:
    (cell, size), count = cell_and_size(random), random.choice((2, 3, 4, 4, 4, 6))
    return one_after_another(directions(random, size, count, Actor(random)), cell, count)


def actions_in_a_row(random: Random) -> Drawing:
    """With a portrait before or after them, as often as not."""
    (cell, size), actor = cell_and_size(random), Actor(random)
    clips = [actor.cycle(size, any_action(random), random.choice((4, 4, 6, 8)), facing)
             for facing in random.sample(range(4), random.randint(1, 4))]
    if random.random() < 0.5:
        face = actor.pose(2 * size, Action(0), 0).crop((size // 2, 0, size // 2 + size - 2, size - 2))
        portrait = Image.alpha_composite(Image.new("RGBA", face.size, any_colour(random)), face)
        clips.insert(random.choice((0, len(clips))), [portrait])
    return one_after_another(clips, cell, sum(map(len, clips)))


# How many shares of the drawings each kind has.
CLIP_KINDS = {blocks_of_three: 1, wrapped: 5, wrapped_once: 4, late_burst: 2, direction_columns: 1,
              direction_rows: 2, actions_in_a_row: 1}
