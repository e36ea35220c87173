// Reads game JSON, and refuses a bad file by the place and the cause.
import { Animations, FACINGS } from './flipsheet-clips.js';

/**
 * @typedef {'right' | 'down_right' | 'down' | 'down_left' | 'left' | 'up_left' | 'up' | 'up_right'} Facing
 * @typedef {{ x: number, y: number }} Vector
 * @typedef {{ x: number, y: number, w: number, h: number }} Rectangle
 * @typedef {{ name: string, x: number, y: number, angle: number, behind: boolean }} Point
 * @typedef {{ name: string, from: number, to: number }} SpanPiece
 * @typedef {{ path: string, colorKeys: number[] }} Image
 */

/**
 * A rectangle of an image, whose corner is drawn at `left` and `top` from the character's position.
 * Its times are milliseconds, before the clip's speed.
 * @typedef {Rectangle & {
 *   index: number, image: number, left: number, top: number, flipX: boolean, flipY: boolean, duration: number,
 *   boxes: Box[], points: Point[], events: string[], spans: SpanPiece[], motion: Vector }} Frame
 */

/**
 * @typedef {{ name: string, state: string, facing: Facing | undefined, next: string, frames: Frame[],
 *   mode: string, reverse: boolean, passes: number, loopStart: number, speed: number }} ClipData
 * @typedef {{ images: Image[], clips: ClipData[], sounds: Map<string, string>, gameRate: number,
 *   warnings: string[] }} FileData
 */

const FORMAT = 'flipsheet-animations';
const MAX_PIXELS = 1_000_000;
const MAX_MS = 3_600_000;
const MAX_COUNT = 1_000_000_000;
const COMPASS = ['east', 'south_east', 'south', 'south_west', 'west', 'north_west', 'north', 'north_east'];

export class Box {
  /** @param {string} name @param {string} kind @param {Rectangle} bounds @param {Map<string, string>} values */
  constructor(name, kind, { x, y, w, h }, values) {
    this.name = name;
    this.kind = kind;
    this.x = x;
    this.y = y;
    this.w = w;
    this.h = h;
    this.values = values;
  }

  /** `otherwise` if there is no such value, or it is no number such as 12 or -0.5. @param {string} key */
  number(key, otherwise = 0) {
    const text = this.values.get(key) ?? '';
    const isDecimal = /^ *[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)? *$/i.test(text);
    return isDecimal && Number.isFinite(Number(text)) ? Number(text) : otherwise;
  }

  /** The same box elsewhere. @param {Rectangle} bounds */
  at(bounds) {
    return new Box(this.name, this.kind, bounds, this.values);
  }
}

/** @param {unknown} value @returns {value is Record<string, unknown>} */
const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
/** @param {unknown} value */
const isText = (value) => typeof value === 'string';
/** @param {unknown} value */
const isNumber = (value) => typeof value === 'number';
/** @param {unknown} value @returns {value is unknown[]} */
const isList = (value) => Array.isArray(value);

/** The keys of one object. A key is required unless there is a value for `otherwise`. */
class Fields {
  /** @param {unknown} object @param {string} place */
  constructor(object, place) {
    this.place = place;
    this.object = isObject(object) ? object : this.fail('expected an object');
  }

  /** @param {string} cause @returns {never} */
  fail(cause) {
    throw new Error(this.place ? `${this.place}: ${cause}` : cause);
  }

  /** @param {string} key @param {string} wanted @returns {never} */
  reject(key, wanted) {
    this.fail(`"${key}" must be ${wanted}`);
  }

  /**
   * @template T
   * @param {string} key @param {(value: unknown) => value is T} fits @param {string} wanted @param {T} [otherwise]
   */
  get(key, fits, wanted, otherwise) {
    const value = this.object[key] ?? otherwise ?? this.fail(`"${key}" is missing`);
    return fits(value) ? value : this.reject(key, wanted);
  }

  /** @param {string} key @param {string} [otherwise] */
  text(key, otherwise) {
    return this.get(key, isText, 'text', otherwise);
  }

  /** @param {string} key */
  texts(key) {
    const list = this.get(key, isList, 'a list of texts', []);
    return list.every(isText) ? list : this.reject(key, 'a list of texts');
  }

  /** @param {string} key @returns {boolean} */
  flag(key) {
    return this.get(key, (value) => typeof value === 'boolean', 'true or false', false);
  }

  /** @param {string} key @param {number} least @param {number} most @param {number} [otherwise] */
  number(key, least, most, otherwise) {
    const value = this.get(key, isNumber, 'a number', otherwise);
    return value >= least && value <= most
      ? value
      : this.reject(key, `from ${least} to ${most}, not ${value}`);
  }

  /** @param {string} key @param {number} least @param {number} most @param {number} [otherwise] */
  whole(key, least, most, otherwise) {
    const value = this.number(key, least, most, otherwise);
    return Number.isInteger(value) ? value : this.reject(key, 'a whole number');
  }

  /** @param {string} key */
  pixels(key, least = -MAX_PIXELS) {
    return this.whole(key, least, MAX_PIXELS);
  }

  /** @param {string} key @returns {Vector} */
  pair(key, otherwise = [0, 0]) {
    const [x, y, ...more] = this.get(key, isList, '[x, y]', otherwise);
    const fits = isNumber(x) && isNumber(y) && Math.max(Math.abs(x), Math.abs(y)) <= MAX_PIXELS;
    return fits && !more.length ? { x, y } : this.reject(key, `[x, y], each within ${MAX_PIXELS} pixels`);
  }

  /** @param {string} key @param {(value: unknown) => boolean} fits @param {string} wanted */
  table(key, fits, wanted) {
    const entries = Object.entries(this.get(key, isObject, 'an object', {}));
    return new Map(
      entries.map(([name, value]) => [name, fits(value) ? `${value}` : this.reject(key, wanted)]),
    );
  }

  /**
   * Complaints call an item by its name, or else by its place, counting from 1.
   * @template T
   * @param {string} key @param {string} noun @param {(item: Fields, index: number) => T} read @param {[]} [otherwise]
   */
  objects(key, noun, read, otherwise) {
    return this.get(key, isList, 'a list', otherwise).map((item, index) => {
      const label = isObject(item) && isText(item.name) ? `"${item.name}"` : index + 1;
      return read(new Fields(item, `${this.place && `${this.place}, `}${noun} ${label}`), index);
    });
  }
}

/** @param {Fields} image @returns {Image} */
function readImage(image) {
  const path = image.text('path');
  const keys = image.texts('color_keys');
  if (!keys.every((key) => /^#?[\da-f]{6}$/i.test(key))) image.reject('color_keys', 'colours like "#ff00ff"');
  return { path, colorKeys: keys.map((key) => Number.parseInt(key.slice(-6), 16)) };
}

/** @param {Fields} box @param {string[]} warnings */
function readBox(box, warnings) {
  const [x, y, w, h] = ['x', 'y', 'w', 'h'].map((key) => box.pixels(key));
  if (w < 0 || h < 0) warnings.push(`${box.place}: it has a negative size, so its corners are swapped`);
  const bounds = { x: x + Math.min(w, 0), y: y + Math.min(h, 0), w: Math.abs(w), h: Math.abs(h) };
  const values = box.table('data', (value) => !isObject(value) && !isList(value), 'an object of texts');
  return new Box(box.text('name', ''), box.text('kind', 'hit'), bounds, values);
}

/** @param {Fields} point @returns {Point} */
const readPoint = (point) => ({
  name: point.text('name', ''),
  x: point.pixels('x'),
  y: point.pixels('y'),
  angle: point.number('angle', -360, 360, 0),
  behind: point.flag('behind'),
});

/** A piece that names no times covers its frame. @param {Fields} piece @param {number} duration */
function readSpanPiece(piece, duration) {
  const from = piece.number('from_ms', 0, MAX_MS, 0);
  const to = piece.number('to_ms', 0, MAX_MS, Math.max(duration, from));
  if (to < from) piece.reject('to_ms', 'at least "from_ms"');
  return { name: piece.text('name'), from: Math.min(from, duration), to: Math.min(to, duration) };
}

/** @param {number} offset @param {number} origin @param {number} size @param {boolean} flipped */
const cornerOf = (offset, origin, size, flipped) =>
  Math.sign(offset) * Math.round(Math.abs(offset)) - (flipped ? size - origin : origin);

/** @param {Fields} frame @param {number} index @param {Image[]} images @param {string[]} warnings @returns {Frame} */
function readFrame(frame, index, images, warnings) {
  const image = frame.whole('image', 0, MAX_PIXELS, 0);
  if (image >= images.length) frame.fail(`there is no image ${image}`);
  const [x, y, w, h] = [
    frame.pixels('x', 0),
    frame.pixels('y', 0),
    frame.pixels('w', 1),
    frame.pixels('h', 1),
  ];
  const [origin, offset] = [frame.pair('origin', [w / 2, h]), frame.pair('offset')];
  const [flipX, flipY] = [frame.flag('flip_x'), frame.flag('flip_y')];
  const duration = frame.number('duration_ms', 0, MAX_MS);
  return {
    ...{ index, image, x, y, w, h, flipX, flipY, duration },
    left: cornerOf(offset.x, origin.x, w, flipX),
    top: cornerOf(offset.y, origin.y, h, flipY),
    boxes: frame.objects('boxes', 'box', (box) => readBox(box, warnings), []),
    points: frame.objects('points', 'point', readPoint, []),
    events: frame.texts('events'),
    spans: frame.objects('spans', 'span', (piece) => readSpanPiece(piece, duration), []),
    motion: frame.pair('motion'),
  };
}

/** @param {Fields} clip @param {Image[]} images @param {string[]} warnings @returns {ClipData} */
function readClip(clip, images, warnings) {
  const [name, mode, way] = [clip.text('name'), clip.text('mode', 'loop'), clip.text('facing', '')];
  if (!['loop', 'once', 'oscillate'].includes(mode)) clip.reject('mode', 'loop, once or oscillate');
  const facing = FACINGS.find((each, index) => way === each || way === COMPASS[index]);
  if (way && !facing) clip.reject('facing', 'a direction such as left or up_right');
  return {
    name,
    mode,
    facing,
    state: clip.text('state', ''),
    next: clip.text('next', ''),
    reverse: clip.flag('reverse'),
    passes: clip.whole('passes', 0, MAX_COUNT, 0),
    loopStart: clip.whole('loop_start', 0, MAX_COUNT, 0),
    speed: clip.number('speed', 0.001, 1000, 1),
    frames: clip.objects('frames', 'frame', (frame, index) => readFrame(frame, index, images, warnings)),
  };
}

/** Blanks what JSON.parse refuses, in place, so that its errors point at the right line. @param {string} text */
const withoutComments = (text) =>
  text.replace(/^\ufeff|"[^"\\]*(?:\\.[^"\\]*)*"?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g, (found) =>
    found[0] === '"' ? found : found.replace(/./g, ' '),
  );

/**
 * Reads game JSON, as text or already parsed. Throws an error that names the place and the cause.
 * @param {string | object} json
 */
export function parse(json) {
  const file = new Fields(isText(json) ? JSON.parse(withoutComments(json)) : json, '');
  const format = file.text('format', FORMAT);
  if (format !== FORMAT) file.fail(`its format is "${format}"; export it as game JSON`);
  const version = file.whole('version', 1, MAX_COUNT, 1);
  if (version > 1) file.fail(`it is version ${version}, and this player reads version 1`);
  /** @type {string[]} */
  const warnings = [];
  const images = file.objects('images', 'image', readImage);
  return new Animations({
    images,
    clips: file.objects('clips', 'clip', (clip) => readClip(clip, images, warnings)),
    sounds: file.table('sounds', isText, 'an object of paths'),
    gameRate: file.whole('game_rate', 1, 1000, 60),
    warnings,
  });
}
