/**
 * The attacker's first hit box that meets one of the target's hurt boxes.
 * @param {Pose | undefined} attacker @param {Vector} at @param {Pose | undefined} target @param {Placement} targetAt
 */
export function findHit(attacker: Pose | undefined, at: Vector, target: Pose | undefined, targetAt: Placement, kind?: string, targetKind?: string): Box | undefined;
export function overlaps(box: Rectangle, at: Vector, other: Rectangle, otherAt: Placement): boolean;
/** What a player shows, mirrored if it faces left. Places are pixels from the character's position. */
export class Pose {
    /** @param {Clip} clip @param {Frame} frame @param {number} ticks @param {boolean} mirrored */
    constructor(clip: Clip, frame: Frame, ticks: number, mirrored: boolean);
    clip: Clip;
    frame: Frame;
    mirrored: boolean;
    left: number;
    top: number;
    flipX: boolean;
    flipY: boolean;
    /** If so, what a point holds is mirrored before it is turned. */
    get looksLeft(): boolean;
    get boxes(): Box[];
    /** @returns {Point[]} */
    get points(): Point[];
    /** A span holds up to, but not at, its end. None holds once the clip has finished. @param {string} name */
    inSpan(name: string): boolean;
    #private;
}
/** The hits that one attacker has lately landed on one target. */
export class HitLog {
    /** False if the hit is there already. @param {string} id */
    add(id: string): boolean;
    #private;
}
/** What one `Player.advance` passed over, however long it was. */
export class Sweep {
    /** @param {Leg | undefined} first @param {boolean} facesLeft @param {boolean} changed */
    constructor(first: Leg | undefined, facesLeft: boolean, changed: boolean);
    /** Whether the picture has changed. */
    changed: boolean;
    /** How far to move the character: mirrored if it faces left, and through next clips. */
    get motion(): Vector;
    /** Each frame that was on show for any of the step, in order. @returns {Generator<PassedFrame>} */
    frames(): Generator<PassedFrame>;
    /** Whether a span holds now, or has come and gone within the step. @param {string} name */
    metSpan(name: string): boolean;
    /**
     * Each hit that met one of the target's hurt boxes on the way, unless the log has it. `at` is where the
     * motion has led. A target in an `invulnerable` span takes none.
     * @param {Vector} at @param {Pose | undefined} target @param {Placement} targetAt @param {HitLog} log
     */
    hits(at: Vector, target: Pose | undefined, targetAt: Placement, log: HitLog, kind?: string, targetKind?: string): Hit[];
    #private;
}
/**
 * Where a target stands. `a` to `d` may turn and scale it, as in a canvas's transform.
 */
export type Placement = Vector & {
    a?: number;
    b?: number;
    c?: number;
    d?: number;
};
/**
 * One frame's share of a step. `from` and `to` are times of its clip, and `after` is `from` as a time into
 * the step. `began` says that it did so in this step, and `shows` that it is still on show. `hitIds` has
 * an id for each of `boxes`, which are mirrored already.
 */
export type PassedFrame = {
    clip: Clip;
    frame: Frame;
    mirrored: boolean;
    began: boolean;
    shows: boolean;
    from: number;
    to: number;
    after: number;
    movedFrom: Vector;
    movedTo: Vector;
    boxes: Box[];
    hitIds: string[];
};
/**
 * `box` has the hit's values, and `hurt` is the target's. `after` is the time into the step.
 */
export type Hit = {
    id: string;
    clip: Clip;
    box: Box;
    hurt: Box;
    mirrored: boolean;
    after: number;
};
/**
 * The part of a step that lies in one clip, in ticks. `play` tells apart the player's starts of clips, and
 * `before` is what earlier legs moved.
 */
export type Leg = {
    clip: Clip;
    from: number;
    to: number;
    after: number;
    starts: boolean;
    play: number;
    before: Vector;
};
import type { Vector } from './flipsheet-json.js';
import type { Box } from './flipsheet-json.js';
import type { Rectangle } from './flipsheet-json.js';
import type { Clip } from './flipsheet-clips.js';
import type { Frame } from './flipsheet-json.js';
import type { Point } from './flipsheet-json.js';
