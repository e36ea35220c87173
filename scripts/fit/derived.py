"""Lays real sheets' pictures out anew, in ways that games' definitions describe too seldom to learn from."""
import json
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path, PurePosixPath
from random import Random
from typing import Any

from PIL import Image, ImageOps

from .drawn.actors import Picture, any_colour, blank, trimmed
from .drawn.drawing import Drawing, consecutive, in_rows, on_grid
from .packed import packed
from .table import DERIVED, SHUFFLED, SPARE

LARGEST_AREA, LONGEST_SIDE = 1024 * 1024, 8192
MARGINS_AND_GAPS = (0, 0), (0, 0), (0, 1), (0, 1), (1, 0), (1, 1), (0, 2), (2, 2), (0, 3), (4, 4)
Clips = list[list[Picture]]


def one_picture(clips: Clips, random: Random) -> Drawing:
    picture = random.choice(random.choice(clips))
    if random.random() < 0.4:
        picture = picture.crop(picture.getbbox())
    return Drawing(picture, [[0, 0, *picture.size]])


def respaced(clips: Clips, random: Random) -> Drawing:
    """With gaps and a margin, or padded to a power of two."""
    cells = list(chain(*clips))
    width, height = cells[0].size
    columns = min(len(cells), random.choice((random.randint(4, 9), round(len(cells) ** 0.5))))
    margin, gap = random.choice(MARGINS_AND_GAPS)
    size = [count * (side + gap) - gap + 2 * margin
            for count, side in ((columns, width), (-(-len(cells) // columns), height))]
    if margin + gap == 0 or random.random() < 0.1:
        size = [1 << (side - 1).bit_length() for side in size]
    drawing = Drawing(Image.new("RGBA", size), is_grid=True)
    for number, cell in enumerate(cells):
        row, column = divmod(number, columns)
        drawing.place(cell, margin + column * (width + gap), margin + row * (height + gap))
    return drawing


def in_atlas(clips: Clips, random: Random) -> Drawing:
    return packed(list(chain(*clips)), random)


def in_loose_rows(clips: Clips, random: Random) -> Drawing:
    rows = [[trimmed(cell) for cell in clip] for clip in clips]
    return in_rows(rows, random, random.randint(6, 24))


def titled(clips: Clips, random: Random) -> Drawing:
    """Under a bar with credits, which may be wider than the frames."""
    cells = list(chain(*clips))
    grid, depth = on_grid(cells, random.randint(4, 8)), random.randint(12, 30)
    width = grid.image.width + random.choice((0, random.randint(1, 100)))
    image, draw = blank(width, depth + grid.image.height)
    draw.rectangle((0, 0, width, depth - 2), random.choice(("black", any_colour(random))))
    draw.text((3, depth // 2 - 6), random.choice(("Sprites by Someone", "Free to use, with credit")), "white")
    image.paste(grid.image, (0, depth))
    return Drawing(image, [[x, y + depth, w, h] for x, y, w, h in grid.frames], is_grid=True)


def run_on(clips: Clips, random: Random) -> Drawing:
    """Each clip follows the last, in a strip or wrapped."""
    cells = list(chain(*clips))
    about_square = round(len(cells) ** 0.5) + random.randint(0, 3)
    drawing = on_grid(cells, random.choice((len(cells), len(cells), about_square)))
    drawing.clips = consecutive(clips)
    return drawing


def wrapped(clips: Clips, random: Random) -> Drawing:
    drawing = on_grid(clips[0], random.randint(2, min(4, len(clips[0]) // 2)))
    drawing.clips = consecutive(clips[:1])
    return drawing


def in_columns(clips: Clips, random: Random) -> Drawing:
    clips = [clip for clip in clips if len(clip) == len(clips[0])]
    drawing = on_grid([cell for row in zip(*clips) for cell in row], len(clips))
    drawing.clips = [list(range(column, len(drawing.frames), len(clips))) for column in range(len(clips))]
    return drawing


def in_variants(clips: Clips, random: Random) -> Drawing:
    """One clip in several rows: as it is, mirrored, or in other colours."""
    rows = [clips[0]]
    for _ in range(random.randint(1, 3)):
        order, mirror = random.choice(((0, 1, 2, 3), (0, 1, 2, 3), (2, 0, 1, 3))), random.random() < 0.4
        row = [Image.merge("RGBA", [cell.getchannel(channel) for channel in order]) for cell in clips[0]]
        rows.append([ImageOps.mirror(cell) for cell in row] if mirror else row)
    drawing = on_grid(list(chain(*rows)), len(clips[0]))
    drawing.clips = consecutive(rows)
    return drawing


def clips_of(image: Picture, frames: list[list[int]], wanted: list[list[int]]) -> Clips:
    """Up to eight clips that share no frame, without their blank cells."""
    cells = [image.crop((x, y, x + w, y + h)) for x, y, w, h in frames]
    free = {number for number, cell in enumerate(cells) if cell.getchannel("A").getextrema()[1] >= 16}
    clips = []
    for clip in sorted(list(dict.fromkeys(clip))[:24] for clip in wanted):
        if len(clip) > 1 and free.issuperset(clip):
            free.difference_update(clip)
            clips.append([cells[number] for number in clip])
    return clips[:8]


def on_grids(manifests: list[Path]) -> Iterator[tuple[dict[str, Any], Clips]]:
    for manifest in manifests:
        for sheet in map(json.loads, manifest.read_text(encoding="utf-8").splitlines()):
            if sheet["key"] or not sheet["grid"] or sheet["size"][0] * sheet["size"][1] > LARGEST_AREA:
                continue
            frames, wanted = sheet["frames"], [clip["frames"] for clip in sheet.get("clips", [])]
            with Image.open(manifest.parent / sheet["file"]) as file:
                clips = clips_of(file.convert("RGBA"), frames, wanted or [list(range(len(frames)))])
            if len({cell.size for clip in clips for cell in clip}) == 1:
                yield sheet, clips


def laid_out_anew(clips: Clips, random: Random) -> Iterator[tuple[str, Drawing]]:
    count = sum(map(len, clips))
    chances: dict[Callable[[Clips, Random], Drawing], float] = {
        wrapped: 0.15 * (len(clips[0]) > 5), one_picture: 0.15, respaced: 0.12,
        in_variants: 0.06 * (len(clips[0]) > 3), run_on: 0.7 * (len(clips) > 1),
        in_columns: 0.15 * (len(clips) > 2), in_atlas: 0.3 * (count > 7),
        in_loose_rows: 0.1 * (len(clips) > 1), titled: 0.15 * (count > 15)}
    for derive, chance in chances.items():
        if random.random() < chance:
            yield derive.__name__, derive(clips, random)


def shuffled(sheets: list[Clips], random: Random) -> Iterator[Drawing]:
    """Some clips of one sheet, or some strips of one figure, run on in a new order."""
    several = [clips for clips in sheets if len(clips) > 1]
    strips = [clips[0] for clips in sheets if len(clips) == 1]
    for pool in random.sample(several, min(len(several), 2)) + [strips] * min(len(strips) // 2, 3):
        clips = random.sample(pool, min(len(pool), random.randint(2, 7)))
        if sum(map(len, clips)) * clips[0][0].width <= LONGEST_SIDE:
            yield run_on(clips, random)


def derive_sample(manifests: list[Path], folder: Path) -> Path:
    """Returns the manifest. Each sheet stays in the family of its source, and is left out with it."""
    lines: list[str] = []

    def save(sheet: dict[str, Any], kind: str, drawing: Drawing) -> None:
        origin = {"family": sheet.get("family", sheet["repo"]), "repo": sheet["repo"],
                  "commit": sheet["commit"], "path": sheet["path"], "kind": kind}
        lines.append(drawing.save(folder / f"derived_{len(lines)}.png", origin))

    # Sheets of one folder and one cell size mostly show one figure.
    figures: dict[object, tuple[dict[str, Any], list[Clips]]] = {}
    for sheet, clips in on_grids(manifests):
        figure = sheet["repo"], PurePosixPath(sheet["path"]).parent, clips[0][0].size
        figures.setdefault(figure, (sheet, []))[1].append(clips)
        if sheet["kind"] != SPARE and sum(map(len, clips)) >= 4:
            for kind, drawing in laid_out_anew(clips, Random(sheet["repo"] + sheet["path"])):
                save(sheet, f"{DERIVED} {kind}", drawing)
    for sheet, of_figure in figures.values():
        for drawing in shuffled(of_figure, Random(sheet["path"])):
            save(sheet, SHUFFLED, drawing)
    derived = folder / "derived.jsonl"
    derived.write_text("".join(lines))
    return derived
