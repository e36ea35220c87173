"""Clips, their frames, and the set that players share. Part of Flipsheet's player."""
from __future__ import annotations

import math
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Mapping, NamedTuple, Sequence

from flipsheet_schedule import FOREVER, Playback, Schedule, round_half_away

_SLANT = math.sqrt(0.5)
# Clockwise on screen, where y runs down.
FACINGS = {
    "right": (1.0, 0.0), "down_right": (_SLANT, _SLANT), "down": (0.0, 1.0), "down_left": (-_SLANT, _SLANT),
    "left": (-1.0, 0.0), "up_left": (-_SLANT, -_SLANT), "up": (0.0, -1.0), "up_right": (_SLANT, -_SLANT),
}
_DECIMAL = re.compile(r" *[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]+)? *")


class Vector(NamedTuple):
    x: float = 0
    y: float = 0


@dataclass
class Box:
    """In pixels from the character's position, with the frame's offset and flips applied."""
    name: str
    kind: str
    x: int
    y: int
    w: int
    h: int
    data: Mapping[str, str]

    def number(self, key: str, otherwise: float = 0) -> float:
        """A value as a number, or `otherwise` if it is missing or is none."""
        text = self.data.get(key, "")
        return float(text) if _DECIMAL.fullmatch(text) and math.isfinite(float(text)) else otherwise


class Point(NamedTuple):
    name: str
    x: int
    y: int
    angle: float = 0  # degrees clockwise, by which what it holds is turned
    behind: bool = False  # what it holds is drawn before the frame


class SpanPiece(NamedTuple):
    """The part of a span that lies in one frame: in ticks from the frame's start, before speed."""
    name: str
    start: int
    end: int


class Image(NamedTuple):
    path: str  # relative to Animations.folder
    color_keys: Sequence[tuple[int, int, int]]  # to be drawn as transparent


@dataclass(frozen=True, eq=False)
class Frame:
    image: int
    x: int
    y: int
    w: int
    h: int
    left: float  # where the rectangle's corner is drawn, from the character's position
    top: float
    flip_x: bool
    flip_y: bool
    duration: int  # in ticks
    boxes: Sequence[Box]
    points: Sequence[Point]
    events: Sequence[str]
    spans: Sequence[SpanPiece]
    motion: Vector

    def box(self, name: str) -> Box | None:
        return next((box for box in self.boxes if box.name == name), None)

    def point(self, name: str) -> Point | None:
        return next((point for point in self.points if point.name == name), None)


def _quantized(x: float, y: float) -> Vector:
    # Multiples of a power of two add up without rounding, so any steps of time give the same distance.
    return Vector(round_half_away(x * 65536) / 65536, round_half_away(y * 65536) / 65536)


@dataclass(eq=False)
class Clip:
    name: str
    frames: Sequence[Frame] = field(repr=False)
    playback: Playback
    next: str
    state: str
    facing: str | None

    def __post_init__(self) -> None:
        self.schedule = Schedule([frame.duration for frame in self.frames], self.playback)
        played = [self.frames[step.frame] for step in self.schedule.steps]
        self.last_event_step = max((index for index, frame in enumerate(played) if frame.events), default=-1)
        # Art is taken to face right, unless its clip says otherwise.
        self.mirrors = self.facing is None or FACINGS[self.facing][0] > 0
        self.box_runs = self._number_box_runs()
        self._travel = self._measure_travel()
        # Animations fills these in.
        self.next_clip: Clip | None = None
        self.ring: Sequence[Clip] = ()  # the next clips, if they lead back here
        self.ring_length = FOREVER
        self.ring_has_events = False

    def travel_at(self, time: int, number: int | None = None) -> Vector:
        """How far its motion has led by a time, which lies in the step of that number or at its end."""
        if not self._travel:
            return Vector()
        schedule = self.schedule
        number = schedule.step_at(time) if number is None else number
        index, cycles = schedule.index_of(number), schedule.cycle_of(number)
        before, after = self._travel[index], self._travel[index + 1]
        first, last = self._travel[schedule.loop_from], self._travel[-1]
        step = schedule.step(number)
        share = (time - step.start) / step.duration if number < schedule.step_count else 0
        part = _quantized((after.x - before.x) * share, (after.y - before.y) * share)
        return Vector(before.x + (last.x - first.x) * cycles + part.x,
                      before.y + (last.y - first.y) * cycles + part.y)

    def _measure_travel(self) -> list[Vector]:
        if not any(frame.motion != (0, 0) for frame in self.frames):
            return []
        x = y = 0.0
        travel = [Vector()]
        for step in self.schedule.steps:
            motion = self.frames[step.frame].motion
            x, y = x + motion.x, y + motion.y
            travel.append(_quantized(x, y))
        return travel

    def _number_box_runs(self) -> list[dict[tuple[str, str], int]]:
        """Boxes of one name and kind on frames that follow each other are a run, and so one hit."""
        counts: Counter[tuple[str, str]] = Counter()
        shown: set[tuple[str, str]] = set()
        runs = []
        for step in self.schedule.steps:
            keys = {(box.name, box.kind) for box in self.frames[step.frame].boxes}
            if step.duration > 0:
                counts.update(keys - shown)
                shown = keys
            runs.append({key: counts[key] for key in keys})
        return runs


class Animations:
    """A set of clips that any number of players share."""

    def __init__(self, images: Sequence[Image], clips: Sequence[Clip], sounds: Mapping[str, str],
                 game_rate: int = 60, folder: Path = Path()) -> None:
        self.images = images
        self.clips = clips
        self.sounds = sounds  # for each event that is heard, a path relative to `folder`
        self.game_rate = game_rate
        self.folder = folder
        self.warnings: list[str] = []
        self._by_name: dict[str, Clip] = {}
        self._by_state: dict[str, dict[str | None, Clip]] = {}
        self._enter_names()
        for clip in clips:
            if clip.state:
                self._by_state.setdefault(clip.state, {}).setdefault(clip.facing, clip)
            self._link_next(clip)
            self._mend_boxes(clip)
        self._find_rings()

    def find(self, name: str, toward: str | Sequence[float] | None = None,
             present: str | None = None) -> Clip | None:
        """The clip of that name, or a state's clip that is nearest to a facing or to (dx, dy)."""
        if toward is None or name not in self._by_state:
            return self._by_name.get(name)
        clips = self._by_state[name]
        dx, dy = FACINGS[toward] if isinstance(toward, str) else toward
        length = math.hypot(dx, dy)
        moving = 0 < length < math.inf
        if not moving and present is None and None in clips:
            return clips[None]
        habit = FACINGS[present or "down"]
        wanted = (dx / length, dy / length) if moving else habit

        def score(facing: str) -> float:
            # Up and down win a tie, and after them the present facing.
            x, y = FACINGS[facing]
            return x * wanted[0] + y * wanted[1] + abs(y) * 1e-9 + (x * habit[0] + y * habit[1]) * 1e-12

        facings = [facing for facing in FACINGS if facing in clips]
        return clips[max(facings, key=score)] if facings else clips[None]

    def _warn(self, clip: Clip, text: str) -> None:
        self.warnings.append(f'Clip "{clip.name}": {text}')

    def _enter_names(self) -> None:
        for clip in self.clips:
            self._by_name.setdefault(clip.name, clip)
        repeats: Counter[str] = Counter()
        for clip in self.clips:
            given = clip.name
            while self._by_name.setdefault(clip.name, clip) is not clip:
                repeats[given] += 1
                clip.name = f"{given}_{repeats[given] + 1}"

    def _link_next(self, clip: Clip) -> None:
        clip.next_clip = self._by_name.get(clip.next) if clip.next else None
        if clip.next and not clip.next_clip:
            self._warn(clip, f'there is no next clip "{clip.next}", so it holds its last frame')

    def _mend_boxes(self, clip: Clip) -> None:
        for box in (box for frame in clip.frames for box in frame.boxes if box.w < 0 or box.h < 0):
            self._warn(clip, f'box "{box.name}" has a negative size, so its corners are swapped')
            box.x, box.w = box.x + min(box.w, 0), abs(box.w)
            box.y, box.h = box.y + min(box.h, 0), abs(box.h)

    def _find_rings(self) -> None:
        seen: set[Clip] = set()
        for first in self.clips:
            path = []
            clip: Clip | None = first
            while clip and clip not in seen:
                seen.add(clip)
                path.append(clip)
                clip = clip.next_clip
            if clip and clip in path:
                self._measure_ring(path[path.index(clip):])

    def _measure_ring(self, ring: Sequence[Clip]) -> None:
        length = min(sum(clip.schedule.length for clip in ring), FOREVER)
        has_events = any(clip.last_event_step >= 0 for clip in ring)
        for clip in ring:
            clip.ring, clip.ring_length, clip.ring_has_events = ring, length, has_events
        if length == 0:
            self._warn(ring[0],
                       "its next clips lead back to it in no time, so a player rests where it enters")
