"""The samples' project files. The program then adds fingerprints and puts them in its own form."""
from typing import Any

from . import gems, hero, orb
from .hero_poses import POSES, Pose
from .pixels import Pixel, snap

Json = dict[str, Any]

GAME_FRAME_MS = 1000 / 60
HERO_TIMING = {"idle": (12, 9, 12, 9), "walk": (6,) * 6, "attack": (4, 7, 3, 3, 6, 4)}  # in game frames
HERO_EVENTS = {("walk", 0): "footstep", ("walk", 3): "footstep", ("attack", 2): "swing"}
# By facing and frame. The second active frame is the weak end of the swing.
HERO_HITS = {("down", 2): (-20, -12, 38, 17), ("down", 3): (-4, -10, 25, 15),
             ("right", 2): (6, -32, 17, 30), ("right", 3): (8, -24, 15, 27),
             ("up", 2): (-20, -41, 40, 19), ("up", 3): (-22, -40, 20, 28)}
HIT_DATA = {2: {"damage": "12", "knockback": "24"}, 3: {"damage": "6", "knockback": "10"}}


def project(image: str, cell: int, origin: Pixel, row_lengths: list[int], **sheet_keys: Json) -> Json:
    """One sheet, sliced as a grid. Sprites are numbered from 1 in reading order."""
    cells = [(column, row) for row, length in enumerate(row_lengths) for column in range(length)]
    slicing = {"method": "grid", "grid": {"cell": [cell, cell]}, "grouping": "rows"}
    return {"format": "flipsheet-project", "version": 1,
            "sheets": [{"id": 1, "path": image, "slicing": slicing, **sheet_keys}],
            "sprites": [{"id": number, "sheet": 1, "rect": [column * cell, row * cell, cell, cell],
                         "origin": origin} for number, (column, row) in enumerate(cells, 1)]}


def even_frames(first_sprite: int, count: int, millis: int) -> list[Json]:
    return [{"sprite": first_sprite + index, "duration_ms": millis} for index in range(count)]


def hero_frame(state: str, facing: str, index: int, pose: Pose) -> Json:
    boxes: list[Json] = [{"name": "body", "kind": "hurt", "rect": [pose.body[0] - 7, -26, 14, 26]},
                         {"name": "feet", "kind": "solid", "rect": [-6, -6, 12, 6]}]
    if state == "attack" and index in HIT_DATA:
        boxes.append({"name": "sword", "kind": "hit", "rect": HERO_HITS[facing, index],
                      "data": HIT_DATA[index]})
    hand = snap(hero.on_body(pose, pose.hand))
    return {"duration_ms": HERO_TIMING[state][index] * GAME_FRAME_MS, "boxes": boxes,
            "points": [{"name": "hand", "at": [hand[0] - hero.ORIGIN[0], hand[1] - hero.ORIGIN[1]]}],
            "events": [HERO_EVENTS[state, index]] if (state, index) in HERO_EVENTS else []}


def hero_project() -> Json:
    rows = [(state, facing) for state in POSES for facing in hero.FACINGS]
    lengths = [len(HERO_TIMING[state]) for state, _ in rows]
    order = [(state, facing) for state in ("walk", "idle", "attack") for facing in hero.FACINGS]
    ids = {key: number for number, key in enumerate(order, 1)}
    clips = []
    for state, facing in order:
        clip: Json = {"id": ids[state, facing], "name": f"{state}_{facing}", "state": state, "facing": facing}
        if facing == "left":
            clip["mirror_of"] = ids[state, "right"]
        else:
            first = 1 + sum(lengths[:rows.index((state, facing))])
            clip["mode"] = "once" if state == "attack" else "loop"
            clip["frames"] = [{"sprite": first + index, **hero_frame(state, facing, index, pose)}
                              for index, pose in enumerate(POSES[state](facing))]
        clips.append(clip)
    rivals = [{"clip": ids["idle", "left"], "position": [56, 4], "phase_ms": 250},
              {"clip": ids["idle", "right"], "position": [-60, -22], "phase_ms": 450}]
    return project("hero.png", hero.CELL, hero.ORIGIN, lengths) | {
        "clips": clips, "export_on_save": True, "targets": [{"format": "json", "path": "hero.json"}],
        # At this speed the planted foot does not slide.
        "stage": {"backdrop": "meadow.png", "color": "#468455", "idle": "idle", "walk": "walk", "speed": 40,
                  "bindings": [{"key": "J", "action": "attack"}], "instances": rivals}}


def gems_project() -> Json:
    def place(square: int) -> int:
        return (2 * square + 1 - gems.SQUARES) * gems.PITCH // 2
    board = [{"clip": 1, "position": [place(column), place(row)], "phase_ms": 50 * (row + column),
              "on_click": 2, "board": 1} for row in range(gems.SQUARES) for column in range(gems.SQUARES)]
    return project("gems.png", gems.CELL, (gems.CELL // 2, gems.CELL // 2), [gems.FRAMES] * 2) | {
        "clips": [{"id": 1, "name": "spin", "frames": even_frames(1, gems.FRAMES, 100)},
                  {"id": 2, "name": "flash", "mode": "once",
                   "frames": even_frames(1 + gems.FRAMES, gems.FRAMES, 50)}],
        "stage": {"backdrop": "board.png", "color": "#14111f", "grid_size": 0, "shows_character": False,
                  "instances": board}}


def orb_project() -> Json:
    return project("orb.png", orb.CELL, orb.CENTRE, [orb.FRAMES], keying={"colors": ["#ff00ff"]}) | {
        "clips": [{"id": 1, "name": "charge", "mode": "oscillate",
                   "frames": even_frames(1, orb.FRAMES, 100)}]}


PROJECTS = {"hero": hero_project, "gems": gems_project, "orb": orb_project}
