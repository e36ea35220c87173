"""The fighter's project: its timing, hits, spans, motion and stage."""
from . import fighter
from .projects import GAME_FRAME_MS, Json, project

# In game frames. Hit three comes one frame late, which docs/guides.md goes on to mend.
TIMING = {"idle": (12, 9, 12, 9), "run": (5,) * 6, "attack1": (2, 3, 2, 1, 8, 6),
          "attack2": (3, 3, 2, 2, 8, 6), "attack3": (4, 5, 3, 2, 3, 10, 7),
          "dummy": (18,) * 4, "dummy_hurt": (3, 5, 4, 4, 4)}
HIT_BOXES = {("attack1", 2): (6, -32, 19, 30), ("attack1", 3): (8, -24, 17, 27),
             ("attack2", 2): (6, -33, 19, 32), ("attack2", 3): (6, -38, 18, 26),
             ("attack3", 3): (10, -14, 18, 10), ("attack3", 4): (12, -12, 17, 9)}
HIT_VALUES = {"attack1": (6, 4, 16, 3), "attack2": (8, 5, 17, 10), "attack3": (15, 9, 20, 28)}
VALUE_NAMES = ("damage", "hitstop", "stun", "knockback")
SPANS = {"attack1": ("cancel", 10, 19), "attack2": ("cancel", 12, 21), "attack3": ("invulnerable", 6, 14)}
MOTION = {("attack2", 1): 3, ("attack3", 2): 14, ("attack3", 3): 7, ("attack3", 4): 3}
EVENTS = {("attack1", 1): "swing", ("attack2", 1): "rise", ("attack3", 2): "thrust",
          ("dummy_hurt", 0): "thud"}


def frame(clip: str, index: int) -> Json:
    start, length = sum(TIMING[clip][:index]), TIMING[clip][index]
    lean = fighter.POSES[clip][index].body[0] if clip in fighter.POSES else 0
    height = 26 if clip in fighter.POSES else 33
    described: Json = {"duration_ms": length * GAME_FRAME_MS, "motion": [MOTION.get((clip, index), 0), 0],
                       "boxes": [{"name": "body", "kind": "hurt", "rect": [lean - 7, -height, 14, height]}],
                       "events": [EVENTS[clip, index]] if (clip, index) in EVENTS else []}
    if (clip, index) in HIT_BOXES:
        described["boxes"].append({"name": "sword", "kind": "hit", "rect": HIT_BOXES[clip, index],
                                   "data": dict(zip(VALUE_NAMES, map(str, HIT_VALUES[clip])))})
    name, first, end = SPANS.get(clip, ("", 0, 0))
    if first < start + length and end > start:
        described["spans"] = [{"name": name, "from_ms": max(first - start, 0) * GAME_FRAME_MS,
                               "to_ms": min(end - start, length) * GAME_FRAME_MS}]
    return described


def describe() -> Json:
    lengths = [len(durations) for durations in TIMING.values()]
    ids = {name: number for number, name in enumerate(TIMING, 1)}
    clips = [{"id": ids[name], "name": name, "mode": "loop" if name in ("idle", "run", "dummy") else "once",
              "frames": [{"sprite": 1 + sum(lengths[:row]) + index, **frame(name, index)}
                         for index in range(lengths[row])]} for row, name in enumerate(TIMING)]
    return project("fighter.png", fighter.CELL, fighter.ORIGIN, lengths) | {
        "clips": clips, "sounds": [{"event": event, "path": f"{event}.wav"} for event in EVENTS.values()],
        "export_on_save": True, "targets": [{"format": "json", "path": "fighter.json"}],
        "stage": {"color": "#3b3550", "idle": "idle", "walk": "run", "speed": 48,
                  "bindings": [{"key": "J", "action": "attack1", "combo": ["attack2", "attack3"]}],
                  "instances": [{"clip": ids["dummy"], "position": [27, 0], "dummy": True,
                                 "on_hit": ids["dummy_hurt"]}]}}
