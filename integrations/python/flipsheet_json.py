"""Reads game JSON. Part of Flipsheet's player."""
from __future__ import annotations

import json
import os
import re
from pathlib import Path
from typing import Any, Iterator, NoReturn

from flipsheet_clips import FACINGS, Animations, Box, Clip, Frame, Image, Point, SpanPiece, Vector
from flipsheet_schedule import TICKS_PER_SECOND, Mode, Playback, round_half_away, round_to_ticks

_FORMAT = "flipsheet-animations"
_MAX_BYTES = 256 << 20
_MAX_PIXELS = 1_000_000
_MAX_MILLIS = 3_600_000
_MAX_COUNT = 1_000_000_000
_TICKS_PER_MILLI = TICKS_PER_SECOND // 1000
_MODES: dict[str, Mode] = {"loop": "loop", "once": "once", "oscillate": "oscillate"}
_COMPASS = dict(zip("east south_east south south_west west north_west north north_east".split(), FACINGS))
# What is left open runs to the end, so that no text is searched twice.
_STRING_OR_COMMENT = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?|(//[^\r\n]*|/\*.*?\*/)|/\*.*', re.DOTALL)


class LoadError(ValueError):
    """Names the file, the place in it and the cause."""


def _is_number(value: object) -> bool:
    return type(value) in (int, float)


class _Fields:
    """Reads the keys of one object. A key is required unless there is a value for `otherwise`."""

    def __init__(self, value: Any, place: str = "") -> None:
        self._object, self._place = value, place
        if not isinstance(value, dict):
            self.complain("expected an object")

    def complain(self, cause: str) -> NoReturn:
        raise LoadError(f"{self._place}: {cause}" if self._place else cause)

    def reject(self, key: str, wanted: str) -> NoReturn:
        self.complain(f'"{key}" must be {wanted}')

    def get(self, key: str, types: tuple[type, ...], wanted: str, otherwise: Any = None) -> Any:
        value = self._object.get(key)
        if value is None:
            return self.complain(f'"{key}" is missing') if otherwise is None else otherwise
        return value if type(value) in types else self.reject(key, wanted)

    def text(self, key: str, otherwise: str | None = None) -> str:
        return str(self.get(key, (str,), "text", otherwise))

    def flag(self, key: str) -> bool:
        return bool(self.get(key, (bool,), "true or false", False))

    def number(self, key: str, least: float, most: float, otherwise: float | None = None) -> float:
        value = self.get(key, (int, float), "a number", otherwise)
        if not least <= value <= most:
            self.reject(key, f"from {least} to {most}, not {value}")
        return float(value)

    def whole(self, key: str, least: int, most: int, otherwise: int | None = None) -> int:
        value = self.number(key, least, most, otherwise)
        return int(value) if value.is_integer() else self.reject(key, "a whole number")

    def coordinate(self, key: str) -> int:
        return self.whole(key, -_MAX_PIXELS, _MAX_PIXELS)

    def ticks(self, key: str, otherwise: int | None = None) -> int:
        millis = self.number(key, 0, _MAX_MILLIS, None if otherwise is None else otherwise / _TICKS_PER_MILLI)
        return round_to_ticks(millis * _TICKS_PER_MILLI)

    def pair(self, key: str, otherwise: Vector = Vector()) -> Vector:
        parts = self.get(key, (list,), "[x, y]", otherwise)
        if len(parts) != 2 or not all(_is_number(part) and abs(part) <= _MAX_PIXELS for part in parts):
            self.reject(key, f"[x, y], each within {_MAX_PIXELS} pixels")
        return Vector(*map(float, parts))

    def texts(self, key: str) -> list[str]:
        items: list[str] = self.get(key, (list,), "a list of texts", [])
        return items if all(isinstance(item, str) for item in items) else self.reject(key, "a list of texts")

    def objects(self, key: str, noun: str, required: bool = False) -> Iterator[_Fields]:
        """Complaints call one by its name, or else by its place, counting from 1."""
        for number, item in enumerate(self.get(key, (list,), "a list", None if required else []), 1):
            name = item.get("name") if isinstance(item, dict) else None
            label = f'{noun} "{name}"' if isinstance(name, str) else f"{noun} {number}"
            yield _Fields(item, f"{self._place}, {label}" if self._place else label)


def _read_image(fields: _Fields) -> Image:
    path, keys = fields.text("path"), fields.texts("color_keys")
    if not all(re.fullmatch("#?[0-9a-fA-F]{6}", key) for key in keys):
        fields.reject("color_keys", 'colours like "#ff00ff"')
    return Image(path, [(red, green, blue) for red, green, blue in (bytes.fromhex(key[-6:]) for key in keys)])


def _read_box(fields: _Fields) -> Box:
    name, kind = fields.text("name", ""), fields.text("kind", "hit")
    x, y, w, h = map(fields.coordinate, "xywh")
    data = fields.get("data", (dict,), "an object", {})
    if any(isinstance(value, (dict, list)) for value in data.values()):
        fields.reject("data", "an object of texts")
    texts = {key: value if isinstance(value, str) else json.dumps(value) for key, value in data.items()}
    return Box(name, kind, x, y, w, h, texts)


def _read_point(fields: _Fields) -> Point:
    return Point(fields.text("name", ""), fields.coordinate("x"), fields.coordinate("y"),
                 fields.number("angle", -360, 360, 0), fields.flag("behind"))


def _read_span_piece(fields: _Fields, duration: int) -> SpanPiece:
    start = fields.ticks("from_ms", 0)
    end = fields.ticks("to_ms", max(duration, start))
    if end < start:
        fields.reject("to_ms", 'at least "from_ms"')
    return SpanPiece(fields.text("name"), min(start, duration), min(end, duration))


def _read_frame(fields: _Fields, image_count: int) -> Frame:
    image = fields.whole("image", 0, _MAX_PIXELS, 0)
    x, y = (fields.whole(key, 0, _MAX_PIXELS) for key in "xy")
    w, h = (fields.whole(key, 1, _MAX_PIXELS) for key in "wh")
    if image >= image_count:
        fields.complain(f"there is no image {image}")
    origin, offset = fields.pair("origin", Vector(w / 2, h)), fields.pair("offset")
    flip_x, flip_y = fields.flag("flip_x"), fields.flag("flip_y")
    duration = fields.ticks("duration_ms")
    return Frame(image, x, y, w, h, flip_x=flip_x, flip_y=flip_y, duration=duration,
                 left=round_half_away(offset.x) - (w - origin.x if flip_x else origin.x),
                 top=round_half_away(offset.y) - (h - origin.y if flip_y else origin.y),
                 boxes=[_read_box(box) for box in fields.objects("boxes", "box")],
                 points=[_read_point(point) for point in fields.objects("points", "point")],
                 events=fields.texts("events"),
                 spans=[_read_span_piece(piece, duration) for piece in fields.objects("spans", "span")],
                 motion=fields.pair("motion"))


def _read_clip(fields: _Fields, image_count: int) -> Clip:
    name = fields.text("name")
    mode = _MODES.get(fields.text("mode", "loop")) or fields.reject("mode", "loop, once or oscillate")
    playback = Playback(mode, fields.flag("reverse"), fields.whole("passes", 0, _MAX_COUNT, 0),
                        fields.whole("loop_start", 0, _MAX_COUNT, 0), fields.number("speed", 0.001, 1000, 1))
    next_name, state, facing = (fields.text(key, "") for key in ("next", "state", "facing"))
    facing = _COMPASS.get(facing, facing)
    if facing and facing not in FACINGS:
        fields.reject("facing", "a direction such as left or up_right")
    frames = [_read_frame(frame, image_count) for frame in fields.objects("frames", "frame", required=True)]
    return Clip(name, frames, playback, next_name, state, facing or None)


def _decode(text: str) -> Any:
    def blank_comment(match: re.Match[str]) -> str:
        return re.sub("[^\n]", " ", match[0]) if match[1] else match[0]

    try:
        return json.loads(_STRING_OR_COMMENT.sub(blank_comment, text.removeprefix("\ufeff")))
    except json.JSONDecodeError as error:
        raise LoadError(f"parse error at line {error.lineno}, column {error.colno}: {error.msg}") from None
    except (RecursionError, ValueError) as error:
        raise LoadError(f"parse error: {error}") from None


def parse(text: str, folder: Path = Path()) -> Animations:
    """Comments, a byte-order mark and unknown keys are passed over."""
    fields = _Fields(_decode(text))
    if (found := fields.text("format", _FORMAT)) != _FORMAT:
        fields.complain(f'its format is "{found}"; export it as game JSON')
    if (version := fields.whole("version", 1, 2**31 - 1, 1)) > 1:
        fields.complain(f"it is version {version}, and this runtime reads version 1")
    images = [_read_image(image) for image in fields.objects("images", "image", required=True)]
    clips = [_read_clip(clip, len(images)) for clip in fields.objects("clips", "clip", required=True)]
    sounds = fields.get("sounds", (dict,), "an object", {})
    if not all(isinstance(path, str) for path in sounds.values()):
        fields.reject("sounds", "an object of paths")
    return Animations(images, clips, sounds, fields.whole("game_rate", 1, 1000, 60), folder)


def load(path: str | os.PathLike[str]) -> Animations:
    file = Path(path)
    try:
        if file.stat().st_size > _MAX_BYTES:
            raise LoadError("it is over the limit of 256 MB")
        return parse(file.read_text(encoding="utf-8"), file.parent)
    except OSError as error:
        raise LoadError(f"{file}: {error.strerror}") from error
    except UnicodeDecodeError:
        raise LoadError(f"{file}: it is not UTF-8; export it again") from None
    except LoadError as error:
        raise LoadError(f"{file}: {error}") from None
