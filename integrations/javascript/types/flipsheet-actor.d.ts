/** An export with its textures and sounds, which any number of actors share. @template Texture */
export class Sheet<Texture> {
    /** @template Texture @param {string | URL} url @param {Engine<Texture>} engine @returns {Promise<Sheet<Texture>>} */
    static load<Texture_1>(url: string | URL, engine: Engine<Texture_1>): Promise<Sheet<Texture_1>>;
    /** @param {Watch} watch @param {Engine<Texture>} engine @param {{ animations: Animations, assets: Assets<Texture> }} loaded */
    constructor(watch: Watch, engine: Engine<Texture>, { animations, assets }: {
        animations: Animations;
        assets: Assets<Texture>;
    });
    /** Called after each reload. @type {Set<() => void>} */
    listeners: Set<() => void>;
    animations: Animations;
    assets: Assets<Texture>;
    /** Moves every actor over to the files if they have changed. A bad file throws, and changes nothing. */
    reload(): Promise<boolean>;
    /** Reloads every so often, while you work on the game. Gives a function that stops it. */
    watch(everyMs?: number): () => void;
    #private;
}
/**
 * How an engine shows an actor.
 * @template Texture
 * @typedef {object} Puppet
 * @property {(texture: Texture, at: Vector, scale: Vector) => void} show
 * @property {() => void} hide
 * @property {() => Matrix} localMatrix
 * @property {() => Matrix} worldMatrix
 */
/** @typedef {Actor<Vector, unknown, any>} AnyActor */
/**
 * A character in an engine.
 * @template {Vector} View @template Picture @template Texture
 */
export class Actor<View extends Vector, Picture, Texture> {
    /** @param {Sheet<Texture>} sheet @param {View} view @param {Picture} picture @param {Puppet<Texture>} puppet */
    constructor(sheet: Sheet<Texture>, view: View, picture: Picture, puppet: Puppet<Texture>);
    /** Multiplies time: 0 holds the actor still, as for hit-stop. */
    timeScale: number;
    /** Whether a clip's motion moves `view`. */
    moves: boolean;
    /** Whether events play their sounds. */
    audible: boolean;
    /** What the last update passed over. @type {Sweep | undefined} */
    sweep: Sweep | undefined;
    sheet: Sheet<Texture>;
    /** The engine's container, at the character's position: move, turn, scale or destroy it. */
    view: View;
    /** The engine's sprite within `view`, to tint. */
    picture: Picture;
    player: Player;
    set facesLeft(left: boolean);
    /** Mirrors the picture, boxes, points and motion. */
    get facesLeft(): boolean;
    /** As `Player.play`, but a state needs no heading, and a missing clip throws. @param {string} name @param {Facing | Vector} [heading] */
    play(name: string, heading?: Facing | Vector): this;
    /**
     * Calls the handler at each event of that name, or of any for `*`. Gives a function that ends this.
     * @param {string} event @param {(event: string) => void} handler
     */
    on(event: string, handler: (event: string) => void): () => undefined;
    /**
     * Calls the handler once for each hit that lands on the target. Gives a function that ends this.
     * @param {AnyActor} target @param {(hit: Hit) => void} handler
     */
    onHit(target: AnyActor, handler: (hit: Hit) => void, kind?: string, targetKind?: string): () => undefined;
    /** The first hit box that meets a hurt box of the target now. @param {AnyActor} target @param {string} [kind] @param {string} [targetKind] */
    overlap(target: AnyActor, kind?: string, targetKind?: string): import("./flipsheet-json.js").Box | undefined;
    /** In the world's coordinates; of a turned actor, the upright boxes around them. @param {string} [kind] */
    boxes(kind?: string): import("./flipsheet-json.js").Box[];
    /** In the world's coordinates. Its angle is the pose's, without the actor's own. @param {string} name */
    point(name: string): {
        x: number;
        y: number;
        name: string;
        angle: number;
        behind: boolean;
    } | undefined;
    /** The adapters call this in each of the game's frames. @param {number} ms */
    update(ms: number): void;
    /** After the game's own update: fires the first events of a clip that it has started, and draws any change. */
    settle(): void;
    /** The adapters call this when `view` is destroyed. */
    release(): void;
    #private;
}
export type Matrix = {
    a: number;
    b: number;
    c: number;
    d: number;
    tx: number;
    ty: number;
};
/**
 * What an engine makes of an export's files.
 */
export type Assets<Texture> = {
    texture(frame: Frame): Texture;
    playSound(event: string): void;
    destroy(): void;
};
export type Engine<Texture> = {
    /**
     * Decodes sounds.
     */
    audio: BaseAudioContext | undefined;
    makeAssets: (pages: HTMLCanvasElement[], sounds: Map<string, AudioBuffer>) => Assets<Texture>;
};
/**
 * How an engine shows an actor.
 */
export type Puppet<Texture> = {
    show: (texture: Texture, at: Vector, scale: Vector) => void;
    hide: () => void;
    localMatrix: () => Matrix;
    worldMatrix: () => Matrix;
};
export type AnyActor = Actor<Vector, unknown, any>;
import type { Animations } from './flipsheet.js';
import { Watch } from './flipsheet.js';
import type { Vector } from './flipsheet.js';
import type { Sweep } from './flipsheet.js';
import { Player } from './flipsheet.js';
import type { Facing } from './flipsheet.js';
import type { Hit } from './flipsheet.js';
import type { Frame } from './flipsheet.js';
