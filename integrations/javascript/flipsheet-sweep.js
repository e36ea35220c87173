// What a player shows at one moment, and what a step of time passed over: motion, spans and hits.
/** @import { Clip } from './flipsheet-clips.js' */
/** @import { Box, Frame, Point, Rectangle, SpanPiece, Vector } from './flipsheet-json.js' */
import { quotient, toMillis, toTicks } from './flipsheet-clips.js';

/**
 * Where a target stands. `a` to `d` may turn and scale it, as in a canvas's transform.
 * @typedef {Vector & { a?: number, b?: number, c?: number, d?: number }} Placement
 */

/**
 * One frame's share of a step. `from` and `to` are times of its clip, and `after` is `from` as a time into
 * the step. `began` says that it did so in this step, and `shows` that it is still on show. `hitIds` has
 * an id for each of `boxes`, which are mirrored already.
 * @typedef {{ clip: Clip, frame: Frame, mirrored: boolean, began: boolean, shows: boolean, from: number,
 *   to: number, after: number, movedFrom: Vector, movedTo: Vector, boxes: Box[], hitIds: string[] }} PassedFrame
 */

/**
 * `box` has the hit's values, and `hurt` is the target's. `after` is the time into the step.
 * @typedef {{ id: string, clip: Clip, box: Box, hurt: Box, mirrored: boolean, after: number }} Hit
 */

/**
 * The part of a step that lies in one clip, in ticks. `play` tells apart the player's starts of clips, and
 * `before` is what earlier legs moved.
 * @typedef {{ clip: Clip, from: number, to: number, after: number, starts: boolean, play: number, before: Vector }} Leg
 */

/** @type {Vector} */
const STILL = Object.freeze({ x: 0, y: 0 });

/** @param {Frame} frame @param {boolean} mirrored */
const boxesOf = (frame, mirrored) =>
  mirrored ? frame.boxes.map((box) => box.at({ ...box, x: 0 - box.x - box.w })) : frame.boxes;

/**
 * The share of a straight way at which a moving box first overlaps a still one, by separating axes.
 * Boxes that only touch do not overlap.
 * @param {Rectangle} moving @param {Vector} from @param {Vector} way @param {Rectangle} still @param {Placement} placed
 */
function firstOverlap(moving, from, way, still, { x, y, a = 1, b = 0, c = 0, d = 1 }) {
  if (!(moving.w && moving.h && still.w && still.h)) return undefined;
  let [enters, leaves] = [-Infinity, Infinity];
  /** @param {number} nx @param {number} ny */
  const meetsAlong = (nx, ny) => {
    const [w, h] = [nx * moving.w, ny * moving.h];
    const start = nx * (from.x + moving.x) + ny * (from.y + moving.y) + Math.min(w, 0) + Math.min(h, 0);
    const [u, v] = [(nx * a + ny * b) * still.w, (nx * c + ny * d) * still.h];
    const corner = nx * (x + a * still.x + c * still.y) + ny * (y + b * still.x + d * still.y);
    const least = corner + Math.min(u, 0) + Math.min(v, 0) - Math.abs(w) - Math.abs(h) - start;
    const most = corner + Math.max(u, 0) + Math.max(v, 0) - start;
    const by = nx * way.x + ny * way.y;
    if (by === 0) return least < 0 && most > 0;
    enters = Math.max(enters, Math.min(least / by, most / by));
    leaves = Math.min(leaves, Math.max(least / by, most / by));
    return true;
  };
  const meets = meetsAlong(1, 0) && meetsAlong(0, 1) && meetsAlong(d, -c) && meetsAlong(-b, a);
  return meets && enters < leaves && enters < 1 && leaves > 0 ? Math.max(enters, 0) : undefined;
}

/** @param {Rectangle} box @param {Vector} at @param {Rectangle} other @param {Placement} otherAt */
export const overlaps = (box, at, other, otherAt) =>
  firstOverlap(box, at, STILL, other, otherAt) !== undefined;

/**
 * The attacker's first hit box that meets one of the target's hurt boxes.
 * @param {Pose | undefined} attacker @param {Vector} at @param {Pose | undefined} target @param {Placement} targetAt
 */
export function findHit(attacker, at, target, targetAt, kind = 'hit', targetKind = 'hurt') {
  const hurts = target?.boxes.filter((box) => box.kind === targetKind) ?? [];
  return attacker?.boxes.find(
    (box) => box.kind === kind && hurts.some((hurt) => overlaps(box, at, hurt, targetAt)),
  );
}

/**
 * When a piece begins and ends in a step that takes time, in ticks of the clip.
 * @param {Clip} clip @param {number} number @param {SpanPiece} piece
 */
function playedPiece({ schedule, frames, reverse }, number, piece) {
  const { frame, duration } = schedule.step(number);
  const [authored, from, to] = [frame.duration, piece.from, piece.to].map(toTicks);
  const returns = schedule.indexOf(number) >= frames.length;
  const ends = reverse === returns ? [from, to] : [authored - to, authored - from];
  return ends.map((time) => schedule.startOf(number) + Math.round(time * (duration / authored)));
}

/** What a player shows, mirrored if it faces left. Places are pixels from the character's position. */
export class Pose {
  #ticks;

  /** @param {Clip} clip @param {Frame} frame @param {number} ticks @param {boolean} mirrored */
  constructor(clip, frame, ticks, mirrored) {
    this.#ticks = ticks;
    this.clip = clip;
    this.frame = frame;
    this.mirrored = mirrored;
    this.left = mirrored ? -frame.left - frame.w : frame.left;
    this.top = frame.top;
    this.flipX = frame.flipX !== mirrored;
    this.flipY = frame.flipY;
  }

  /** If so, what a point holds is mirrored before it is turned. */
  get looksLeft() {
    const { facing } = this.clip;
    return facing?.endsWith('right') ? this.mirrored : facing?.endsWith('left') || this.flipX;
  }

  get boxes() {
    return boxesOf(this.frame, this.mirrored);
  }

  /** @returns {Point[]} */
  get points() {
    return this.mirrored
      ? this.frame.points.map((point) => ({ ...point, x: 0 - point.x, angle: 0 - point.angle }))
      : this.frame.points;
  }

  /** A span holds up to, but not at, its end. None holds once the clip has finished. @param {string} name */
  inSpan(name) {
    const { schedule } = this.clip;
    return this.frame.spans.some((piece) => {
      if (piece.name !== name || this.#ticks >= schedule.length) return false;
      const number = schedule.numberAt(this.#ticks);
      if (number >= schedule.count) return true; // a still
      const [from, to] = playedPiece(this.clip, number, piece);
      return this.#ticks >= from && this.#ticks < to;
    });
  }
}

/** The hits that one attacker has lately landed on one target. */
export class HitLog {
  /** @type {string[]} */
  #ids = [];

  /** False if the hit is there already. @param {string} id */
  add(id) {
    if (this.#ids.includes(id)) return false;
    if (this.#ids.push(id) > 16) this.#ids.shift();
    return true;
  }
}

/** What one `Player.advance` passed over, however long it was. */
export class Sweep {
  #first;
  #facesLeft;

  /** @param {Leg | undefined} first @param {boolean} facesLeft @param {boolean} changed */
  constructor(first, facesLeft, changed) {
    this.#first = first;
    this.#facesLeft = facesLeft;
    /** Whether the picture has changed. */
    this.changed = changed;
  }

  /** How far to move the character: mirrored if it faces left, and through next clips. */
  get motion() {
    const last = this.#legs(true).pop();
    return last ? this.#moved(last, last.to) : STILL;
  }

  /** Each frame that was on show for any of the step, in order. @returns {Generator<PassedFrame>} */
  *frames() {
    for (const { leg, number, from, to, began, shows, isStill } of this.#showings()) {
      const { schedule } = leg.clip;
      const { frame, runs } = schedule.step(number);
      const mirrored = this.#facesLeft && leg.clip.facesRight;
      const movedAt = (/** @type {number} */ time) =>
        this.#moved(leg, time, isStill ? schedule.count : number);
      yield {
        ...{ clip: leg.clip, frame, mirrored, began, shows },
        from: toMillis(from),
        to: toMillis(to),
        after: toMillis(leg.after + from - leg.from),
        movedFrom: movedAt(from),
        movedTo: movedAt(to),
        boxes: boxesOf(frame, mirrored),
        hitIds: runs.map((run) => `${leg.play} ${schedule.cycleOf(number)} ${run}`),
      };
    }
  }

  /** Whether a span holds now, or has come and gone within the step. @param {string} name */
  metSpan(name) {
    for (const { leg, number, from, to, began, isStill } of this.#showings()) {
      for (const piece of leg.clip.schedule.step(number).frame.spans) {
        if (piece.name !== name) continue;
        if (isStill) return true;
        const [starts, ends] = playedPiece(leg.clip, number, piece);
        if (starts < ends && starts <= to && (began || starts > from || ends > to)) return true;
      }
    }
    return false;
  }

  /**
   * Each hit that met one of the target's hurt boxes on the way, unless the log has it. `at` is where the
   * motion has led. A target in an `invulnerable` span takes none.
   * @param {Vector} at @param {Pose | undefined} target @param {Placement} targetAt @param {HitLog} log
   */
  hits(at, target, targetAt, log, kind = 'hit', targetKind = 'hurt') {
    /** @type {Hit[]} */
    const hits = [];
    if (!target || target.inSpan('invulnerable')) return hits;
    const hurts = target.boxes.filter((box) => box.kind === targetKind);
    const whole = this.motion;
    for (const { clip, mirrored, movedFrom, movedTo, ...passed } of this.frames()) {
      const way = { x: movedTo.x - movedFrom.x, y: movedTo.y - movedFrom.y };
      // The step before this one has tried that frame at that place.
      if (!passed.began && !passed.shows && way.x === 0 && way.y === 0) continue;
      const from = { x: at.x + (movedFrom.x - whole.x), y: at.y + (movedFrom.y - whole.y) };
      for (const [index, box] of passed.boxes.entries()) {
        const id = passed.hitIds[index];
        for (const hurt of box.kind === kind ? hurts : []) {
          const share = firstOverlap(box, from, way, hurt, targetAt);
          if (share === undefined || !log.add(id)) continue;
          const into = Math.round((toTicks(passed.to) - toTicks(passed.from)) * share);
          hits.push({ id, clip, box, hurt, mirrored, after: passed.after + toMillis(into) });
        }
      }
    }
    return hits;
  }

  /** Since the step began. @param {Leg} leg @param {number} time @param {number} [number] @returns {Vector} */
  #moved({ clip, from, starts, before }, time, number) {
    const start = starts ? STILL : clip.schedule.travelAt(from);
    const end = clip.schedule.travelAt(time, number);
    const sign = this.#facesLeft && clip.facesRight ? -1 : 1;
    return { x: before.x + sign * (end.x - start.x), y: before.y + (end.y - start.y) };
  }

  /** @param {boolean} skipsRings */
  #legs(skipsRings) {
    /** @type {Leg[]} */
    const legs = this.#first ? [this.#first] : [];
    for (const leg of legs) {
      const { next, ring, schedule } = leg.clip;
      if (leg.to < schedule.length || !next || ring?.length === 0) break;
      /** @type {Leg} */
      const following = {
        clip: next,
        from: 0,
        to: leg.to - schedule.length,
        after: leg.after + schedule.length - leg.from,
        starts: true,
        play: leg.play + schedule.length,
        before: this.#moved(leg, schedule.length),
      };
      if (skipsRings && ring && following.to >= ring.length) {
        let round = STILL;
        for (const clip of ring.clips)
          round = this.#moved({ ...following, clip, before: round }, clip.schedule.length);
        const rounds = quotient(following.to, ring.length);
        const { x, y } = following.before;
        following.before = { x: x + round.x * rounds, y: y + round.y * rounds };
        following.to %= ring.length;
      }
      legs.push(following);
    }
    return legs;
  }

  *#showings() {
    for (const leg of this.#legs(false)) {
      const { schedule } = leg.clip;
      const first = leg.starts ? 0 : schedule.numberAt(leg.from);
      const last = schedule.numberAt(leg.to);
      for (let number = first; number <= last && number < schedule.count; number++) {
        if (schedule.step(number).duration === 0) continue;
        const from = Math.max(leg.from, schedule.startOf(number));
        const to = Math.min(leg.to, schedule.endOf(number));
        yield {
          leg,
          number,
          from,
          to,
          began: leg.starts || number > first,
          shows: number === last,
          isStill: false,
        };
      }
      // A still shows for ever, where the last frame of a finished clip is over.
      if (last < schedule.count || schedule.length < Infinity) continue;
      const from = Math.max(leg.from, schedule.firstRun);
      yield { leg, number: schedule.held, from, to: leg.to, began: leg.starts, shows: true, isStill: true };
    }
  }
}
