/**
 * Reads game JSON, as text or already parsed. Throws an error that names the place and the cause.
 * @param {string | object} json
 */
export function parse(json: string | object): Animations;
export class Box {
    /** @param {string} name @param {string} kind @param {Rectangle} bounds @param {Map<string, string>} values */
    constructor(name: string, kind: string, { x, y, w, h }: Rectangle, values: Map<string, string>);
    name: string;
    kind: string;
    x: number;
    y: number;
    w: number;
    h: number;
    values: Map<string, string>;
    /** `otherwise` if there is no such value, or it is no number such as 12 or -0.5. @param {string} key */
    number(key: string, otherwise?: number): number;
    /** The same box elsewhere. @param {Rectangle} bounds */
    at(bounds: Rectangle): Box;
}
export type Facing = "right" | "down_right" | "down" | "down_left" | "left" | "up_left" | "up" | "up_right";
export type Vector = {
    x: number;
    y: number;
};
export type Rectangle = {
    x: number;
    y: number;
    w: number;
    h: number;
};
export type Point = {
    name: string;
    x: number;
    y: number;
    angle: number;
    behind: boolean;
};
export type SpanPiece = {
    name: string;
    from: number;
    to: number;
};
export type Image = {
    path: string;
    colorKeys: number[];
};
/**
 * A rectangle of an image, whose corner is drawn at `left` and `top` from the character's position.
 * Its times are milliseconds, before the clip's speed.
 */
export type Frame = Rectangle & {
    index: number;
    image: number;
    left: number;
    top: number;
    flipX: boolean;
    flipY: boolean;
    duration: number;
    boxes: Box[];
    points: Point[];
    events: string[];
    spans: SpanPiece[];
    motion: Vector;
};
export type ClipData = {
    name: string;
    state: string;
    facing: Facing | undefined;
    next: string;
    frames: Frame[];
    mode: string;
    reverse: boolean;
    passes: number;
    loopStart: number;
    speed: number;
};
export type FileData = {
    images: Image[];
    clips: ClipData[];
    sounds: Map<string, string>;
    gameRate: number;
    warnings: string[];
};
import { Animations } from './flipsheet-clips.js';
