"""What a player shows, and what a step of time passed over. Part of Flipsheet's player."""
from __future__ import annotations

import math
from collections import deque
from dataclasses import dataclass
from itertools import product
from typing import Hashable, Iterator, NamedTuple, Sequence

from flipsheet_clips import Box, Clip, Frame, Point, SpanPiece, Vector
from flipsheet_schedule import FOREVER, round_to_ticks, to_seconds


class Bounds(NamedTuple):
    x: float
    y: float
    w: int
    h: int


def _bounds(box: Box, mirrored: bool, at: Sequence[float]) -> Bounds:
    return Bounds(at[0] + (-box.x - box.w if mirrored else box.x), at[1] + box.y, box.w, box.h)


def _first_overlap(moving: Bounds, way: Vector, still: Bounds) -> float | None:
    """The share of a straight way at which a moving box first overlaps a still one."""
    if min(moving.w, moving.h, still.w, still.h) <= 0:
        return None
    enters, leaves = -math.inf, math.inf
    across = still.x - moving.w - moving.x, still.x + still.w - moving.x, way.x
    down = still.y - moving.h - moving.y, still.y + still.h - moving.y, way.y
    for least, most, by in (across, down):
        if by != 0:
            enters, leaves = max(enters, min(least / by, most / by)), min(leaves, max(least / by, most / by))
        elif not least < 0 < most:
            return None
    return max(enters, 0) if enters < min(leaves, 1) and leaves > 0 else None


def overlaps(a: Bounds, b: Bounds) -> bool:
    """Boxes that only touch do not overlap."""
    return _first_overlap(a, Vector(), b) is not None


def find_hit(attacker: Pose | None, at: Sequence[float], target: Pose | None, target_at: Sequence[float],
             kind: str = "hit", target_kind: str = "hurt") -> Box | None:
    """The attacker's first hit box that meets one of the target's hurt boxes now."""
    if not attacker or not target:
        return None
    hurts = [target.bounds(hurt, target_at) for hurt in target.frame.boxes if hurt.kind == target_kind]
    return next((box for box in attacker.frame.boxes if box.kind == kind
                 and any(overlaps(attacker.bounds(box, at), hurt) for hurt in hurts)), None)


def _played_piece(clip: Clip, number: int, piece: SpanPiece) -> tuple[int, int]:
    """When a piece begins and ends in a step that takes time, as times of the clip."""
    step = clip.schedule.step(number)
    authored = clip.frames[step.frame].duration
    scale = to_seconds(step.duration) / to_seconds(authored)

    def played(time: int) -> int:
        return step.end if time >= authored else step.start + round_to_ticks(time * scale)

    returns = clip.schedule.index_of(number) >= len(clip.frames)
    if clip.playback.reverse == returns:
        return played(piece.start), played(piece.end)
    return played(authored - piece.end), played(authored - piece.start)


@dataclass(frozen=True)
class Pose:
    """What a player shows at one moment, mirrored if it was told to face left."""
    clip: Clip
    frame: Frame
    ticks: int
    mirrored: bool

    @property
    def left(self) -> float:
        return -self.frame.left - self.frame.w if self.mirrored else self.frame.left

    @property
    def top(self) -> float:
        return self.frame.top

    @property
    def flip_x(self) -> bool:
        return self.frame.flip_x != self.mirrored

    @property
    def flip_y(self) -> bool:
        return self.frame.flip_y

    @property
    def looks_left(self) -> bool:
        """If so, what a point holds is mirrored before it is turned."""
        facing = self.clip.facing or ""
        return self.mirrored if facing.endswith("right") else facing.endswith("left") or self.flip_x

    def bounds(self, box: Box, at: Sequence[float] = (0, 0)) -> Bounds:
        return _bounds(box, self.mirrored, at)

    def at(self, point: Point) -> Vector:
        return Vector(-point.x if self.mirrored else point.x, point.y)

    def angle(self, point: Point) -> float:
        return 0 - point.angle if self.mirrored else point.angle

    def in_span(self, name: str) -> bool:
        """A span holds from its start up to, but not at, its end. None holds once the clip has finished."""
        schedule = self.clip.schedule
        pieces = [piece for piece in self.frame.spans if piece.name == name]
        if not pieces or self.ticks >= schedule.length:
            return False
        number = schedule.step_at(self.ticks)
        if number >= schedule.step_count:
            return True  # a still
        return any(self.ticks in range(*_played_piece(self.clip, number, piece)) for piece in pieces)


class PassedFrame(NamedTuple):
    """One frame's share of a step of time."""
    clip: Clip
    frame: Frame
    mirrored: bool
    began: bool  # in this step
    shows: bool  # at the end of this step
    start: int  # in ticks of its clip
    end: int
    after: int  # `start`, in ticks into the step
    moved_from: Vector  # since the step began
    moved_to: Vector
    play: int
    step: int

    def bounds(self, box: Box, at: Sequence[float] = (0, 0)) -> Bounds:
        return _bounds(box, self.mirrored, at)

    def id_of(self, box: Box) -> Hashable:
        """The same for one run of a box, and another after a restart, a next clip or a loop."""
        schedule, key = self.clip.schedule, (box.name, box.kind)
        run = self.clip.box_runs[schedule.index_of(self.step)][key]
        return self.play, schedule.cycle_of(self.step), key, run

    def meets(self, piece: SpanPiece) -> bool:
        if self.clip.schedule.step_at(self.start) >= self.clip.schedule.step_count:
            return True  # a still
        start, end = _played_piece(self.clip, self.step, piece)
        return start < end and start <= self.end and (self.began or start > self.start or end > self.end)


class Hit(NamedTuple):
    id: Hashable
    clip: Clip
    box: Box  # with the hit's values
    hurt: Box  # the target's
    mirrored: bool  # the attacker was
    after: float  # seconds into the step


class HitLog:
    """The hits that one attacker has lately landed on one target."""

    def __init__(self) -> None:
        self._ids: deque[Hashable] = deque(maxlen=16)

    def add(self, hit_id: Hashable) -> bool:
        """False if it is there already."""
        is_new = hit_id not in self._ids
        if is_new:
            self._ids.append(hit_id)
        return is_new


class Leg(NamedTuple):
    """The part of a step of time that lies in one clip."""
    clip: Clip
    start: int
    end: int
    starts: bool
    faces_left: bool
    play: int
    after: int = 0
    before: Vector = Vector()  # what the earlier legs moved

    @property
    def mirrored(self) -> bool:
        return self.faces_left and self.clip.mirrors

    def moved(self, time: int, number: int | None = None) -> Vector:
        x, y = self.clip.travel_at(time, number)
        past = Vector() if self.starts else self.clip.travel_at(self.start)
        across = past.x - x if self.mirrored else x - past.x
        return Vector(self.before.x + across, self.before.y + y - past.y)

    def following(self) -> Leg | None:
        clip, length = self.clip, self.clip.schedule.length
        if self.end < length or not clip.next_clip or clip.ring_length == 0:
            return None
        return Leg(clip.next_clip, 0, self.end - length, True, self.faces_left, self.play + length,
                   self.after + length - self.start, self.moved(length))

    def without_whole_rings(self) -> Leg:
        rounds, end = divmod(self.end, self.clip.ring_length)
        x, y = self.before
        for clip in self.clip.ring if rounds else ():
            way = Leg(clip, 0, 0, True, self.faces_left, 0).moved(clip.schedule.length)
            x, y = x + way.x * rounds, y + way.y * rounds
        return self._replace(end=end, before=Vector(x, y))

    def frames(self) -> Iterator[PassedFrame]:
        schedule = self.clip.schedule
        first, last = 0 if self.starts else schedule.step_at(self.start), schedule.step_at(self.end)
        for number in range(first, min(last + 1, schedule.step_count)):
            step = schedule.step(number)
            if step.duration > 0:
                start, end = max(self.start, step.start), min(self.end, step.end)
                yield PassedFrame(self.clip, self.clip.frames[step.frame], self.mirrored,
                                  self.starts or number > first, number == last, start, end,
                                  self.after + start - self.start, self.moved(start, number),
                                  self.moved(end, number), self.play, number)
        # A still shows for ever, where the last frame of a finished clip is over.
        if last >= schedule.step_count and schedule.length == FOREVER:
            held = [step.frame for step in schedule.steps].index(schedule.held_frame)
            start, moved = max(self.start, schedule.first_run), self.moved(self.end)
            yield PassedFrame(self.clip, self.clip.frames[schedule.held_frame], self.mirrored, self.starts,
                              True, start, self.end, self.after + start - self.start, moved, moved,
                              self.play, held)


class Sweep:
    """What one Player.advance() passed over, however long it was."""

    def __init__(self, first: Leg | None, changed: bool) -> None:
        self._first = first
        self.changed = changed  # what update() gives

    @property
    def motion(self) -> Vector:
        """How far to move the character: mirrored if it faces left, and through next clips."""
        leg = self._first
        while leg and (following := leg.following()):
            leg = following.without_whole_rings() if leg.clip.ring else following
        return leg.moved(leg.end) if leg else Vector()

    def frames(self) -> Iterator[PassedFrame]:
        """Each frame that was on show for any of the step, in order."""
        leg = self._first
        while leg:
            yield from leg.frames()
            leg = leg.following()

    def met_span(self, name: str) -> bool:
        """Whether a span holds now, or has come and gone within the step."""
        return any(piece.name == name and passed.meets(piece)
                   for passed in self.frames() for piece in passed.frame.spans)

    def hits(self, at: Sequence[float], target: Pose | None, target_at: Sequence[float], log: HitLog,
             kind: str = "hit", target_kind: str = "hurt") -> list[Hit]:
        """Each hit that met a hurt box on the way and is not in the log. `at` is where motion has led."""
        if not target or target.in_span("invulnerable"):
            return []
        whole, hits = self.motion, []
        hurts = [hurt for hurt in target.frame.boxes if hurt.kind == target_kind]
        for passed in self.frames():
            way = Vector(passed.moved_to.x - passed.moved_from.x, passed.moved_to.y - passed.moved_from.y)
            if not passed.began and not passed.shows and way == (0, 0):
                continue  # The step before this one has tried that frame at that place.
            start = at[0] + (passed.moved_from.x - whole.x), at[1] + (passed.moved_from.y - whole.y)
            for box, hurt in product((box for box in passed.frame.boxes if box.kind == kind), hurts):
                share = _first_overlap(passed.bounds(box, start), way, target.bounds(hurt, target_at))
                if share is not None and log.add(passed.id_of(box)):
                    after = to_seconds(passed.after + round_to_ticks((passed.end - passed.start) * share))
                    hits.append(Hit(passed.id_of(box), passed.clip, box, hurt, passed.mirrored, after))
        return hits
