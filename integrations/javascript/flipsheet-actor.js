// What the adapters for engines share: a loaded export, and a character that moves, sounds and hits.
/** @import { Animations, Facing, Frame, Hit, Sweep, Vector } from './flipsheet.js' */
import { findHit, HitLog, Player, Watch } from './flipsheet.js';

/** @typedef {{ a: number, b: number, c: number, d: number, tx: number, ty: number }} Matrix */

/**
 * What an engine makes of an export's files.
 * @template Texture
 * @typedef {{ texture(frame: Frame): Texture, playSound(event: string): void, destroy(): void }} Assets
 */

/**
 * @template Texture
 * @typedef {object} Engine
 * @property {BaseAudioContext | undefined} audio Decodes sounds.
 * @property {(pages: HTMLCanvasElement[], sounds: Map<string, AudioBuffer>) => Assets<Texture>} makeAssets
 */

const ORIGIN = { x: 0, y: 0 };

/** @param {Watch} watch @param {Animations['images'][0]} image */
async function decodePage(watch, { path, colorKeys }) {
  const file = new Blob([watch.bytes(path).slice()]);
  // A colour profile would shift pixels off their keys.
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: 'none' }).catch((cause) => {
    throw new Error(`${watch.url}: ${path} is not a picture that this browser reads`, { cause });
  });
  const page = Object.assign(document.createElement('canvas'), {
    width: bitmap.width,
    height: bitmap.height,
  });
  const context = /** @type {CanvasRenderingContext2D} */ (page.getContext('2d'));
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  if (colorKeys.length === 0) return page;
  const pixels = context.getImageData(0, 0, page.width, page.height);
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4)
    if (colorKeys.includes((data[at] << 16) | (data[at + 1] << 8) | data[at + 2])) data[at + 3] = 0;
  context.putImageData(pixels, 0, 0);
  return page;
}

/** A game plays on without a sound. @param {Watch} watch @param {Animations} animations @param {BaseAudioContext} [audio] */
async function decodeSounds(watch, animations, audio) {
  /** @type {Map<string, AudioBuffer>} */
  const sounds = new Map();
  if (!audio) return sounds;
  for (const [event, path] of animations.sounds) {
    try {
      sounds.set(event, await audio.decodeAudioData(watch.bytes(path).slice().buffer));
    } catch (cause) {
      animations.warnings.push(`The sound ${path} stays silent. ${cause}`);
    }
  }
  return sounds;
}

/** @template Texture @param {Watch} watch @param {Engine<Texture>} engine */
async function loadChanged(watch, engine) {
  const animations = await watch.poll();
  if (!animations) return undefined;
  const pages = await Promise.all(animations.images.map((image) => decodePage(watch, image)));
  const assets = engine.makeAssets(pages, await decodeSounds(watch, animations, engine.audio));
  for (const warning of animations.warnings) console.warn(`${watch.url}: ${warning}`);
  return { animations, assets };
}

/** An export with its textures and sounds, which any number of actors share. @template Texture */
export class Sheet {
  #watch;
  #engine;
  /** Called after each reload. @type {Set<() => void>} */
  listeners = new Set();

  /** @template Texture @param {string | URL} url @param {Engine<Texture>} engine @returns {Promise<Sheet<Texture>>} */
  static async load(url, engine) {
    const watch = new Watch(url);
    const loaded = await loadChanged(watch, engine);
    // A first poll gives a set or throws.
    return new Sheet(watch, engine, /** @type {NonNullable<typeof loaded>} */ (loaded));
  }

  /** @param {Watch} watch @param {Engine<Texture>} engine @param {{ animations: Animations, assets: Assets<Texture> }} loaded */
  constructor(watch, engine, { animations, assets }) {
    this.#watch = watch;
    this.#engine = engine;
    this.animations = animations;
    this.assets = assets;
  }

  /** Moves every actor over to the files if they have changed. A bad file throws, and changes nothing. */
  async reload() {
    const loaded = await loadChanged(this.#watch, this.#engine);
    if (!loaded) return false;
    const old = this.assets;
    this.animations = loaded.animations;
    this.assets = loaded.assets;
    for (const listener of this.listeners) listener();
    old.destroy();
    return true;
  }

  /** Reloads every so often, while you work on the game. Gives a function that stops it. */
  watch(everyMs = 500) {
    let stopped = false;
    const look = async () => {
      if (stopped) return;
      await this.reload().catch(console.warn);
      setTimeout(look, everyMs);
    };
    setTimeout(look, everyMs);
    return () => {
      stopped = true;
    };
  }
}

/** @param {Matrix} matrix @param {Vector} point @returns {Vector} */
const transformed = ({ a, b, c, d, tx, ty }, { x, y }) => ({ x: a * x + c * y + tx, y: b * x + d * y + ty });

/** Where `other` stands as seen from `own`. Dividing last keeps whole pixels whole. @param {Matrix} own @param {Matrix} other */
function seenFrom(own, other) {
  const scale = own.a * own.d - own.b * own.c;
  /** @param {number} x @param {number} y */
  const undo = (x, y) => [(own.d * x - own.c * y) / scale, (own.a * y - own.b * x) / scale];
  const [[a, b], [c, d]] = [undo(other.a, other.b), undo(other.c, other.d)];
  const [x, y] = undo(other.tx - own.tx, other.ty - own.ty);
  return { a, b, c, d, x, y };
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
export class Actor {
  /** Multiplies time: 0 holds the actor still, as for hit-stop. */
  timeScale = 1;
  /** Whether a clip's motion moves `view`. */
  moves = true;
  /** Whether events play their sounds. */
  audible = true;
  /** What the last update passed over. @type {Sweep | undefined} */
  sweep;
  #puppet;
  #released = false;
  /** @type {Frame | undefined | null} */
  #shown = null;
  #shownMirrored = false;
  /** @type {Set<{ event: string, handler: (event: string) => void }>} */
  #handlers = new Set();
  /** @type {Set<{ target: AnyActor, log: HitLog, handler: (hit: Hit) => void, kind: string, targetKind: string }>} */
  #targets = new Set();

  /** @param {Sheet<Texture>} sheet @param {View} view @param {Picture} picture @param {Puppet<Texture>} puppet */
  constructor(sheet, view, picture, puppet) {
    this.sheet = sheet;
    /** The engine's container, at the character's position: move, turn, scale or destroy it. */
    this.view = view;
    /** The engine's sprite within `view`, to tint. */
    this.picture = picture;
    this.player = new Player(sheet.animations);
    this.#puppet = puppet;
    sheet.listeners.add(this.#follow);
    this.#show();
  }

  /** Mirrors the picture, boxes, points and motion. */
  get facesLeft() {
    return this.player.facesLeft;
  }

  set facesLeft(left) {
    this.player.facesLeft = left;
    this.#show();
  }

  /** As `Player.play`, but a state needs no heading, and a missing clip throws. @param {string} name @param {Facing | Vector} [heading] */
  play(name, heading) {
    if (!this.player.play(name, heading) && !this.player.play(name, { x: 0, y: 0 }))
      throw new Error(`The sheet has no clip called "${name}"`);
    this.#show();
    return this;
  }

  /**
   * Calls the handler at each event of that name, or of any for `*`. Gives a function that ends this.
   * @param {string} event @param {(event: string) => void} handler
   */
  on(event, handler) {
    const entry = { event, handler };
    this.#handlers.add(entry);
    return () => void this.#handlers.delete(entry);
  }

  /**
   * Calls the handler once for each hit that lands on the target. Gives a function that ends this.
   * @param {AnyActor} target @param {(hit: Hit) => void} handler
   */
  onHit(target, handler, kind = 'hit', targetKind = 'hurt') {
    const entry = { target, log: new HitLog(), handler, kind, targetKind };
    this.#targets.add(entry);
    return () => void this.#targets.delete(entry);
  }

  /** The first hit box that meets a hurt box of the target now. @param {AnyActor} target @param {string} [kind] @param {string} [targetKind] */
  overlap(target, kind, targetKind) {
    if (this.#released || target.#released) return undefined;
    return findHit(this.player.pose, ORIGIN, target.player.pose, this.#placeOf(target), kind, targetKind);
  }

  /** In the world's coordinates; of a turned actor, the upright boxes around them. @param {string} [kind] */
  boxes(kind) {
    const boxes = this.player.pose?.boxes.filter((box) => kind === undefined || box.kind === kind) ?? [];
    return boxes.map((box) => {
      const matrix = this.#puppet.worldMatrix();
      const centre = transformed(matrix, { x: box.x + box.w / 2, y: box.y + box.h / 2 });
      const w = Math.abs(matrix.a * box.w) + Math.abs(matrix.c * box.h);
      const h = Math.abs(matrix.b * box.w) + Math.abs(matrix.d * box.h);
      return box.at({ x: centre.x - w / 2, y: centre.y - h / 2, w, h });
    });
  }

  /** In the world's coordinates. Its angle is the pose's, without the actor's own. @param {string} name */
  point(name) {
    const point = this.player.pose?.points.find((each) => each.name === name);
    return point && { ...point, ...transformed(this.#puppet.worldMatrix(), point) };
  }

  /** The adapters call this in each of the game's frames. @param {number} ms */
  update(ms) {
    if (this.#released) return;
    // A clip that input started between two frames would have aged before it was first drawn.
    const sweep = this.player.advance(this.player.started ? ms * this.timeScale : 0, this.#fire);
    this.sweep = sweep;
    // Any handler may destroy either actor.
    if (this.#released) return;
    if (this.moves) this.#move(sweep.motion);
    this.#show();
    if (this.#targets.size > 0) this.#landHits(sweep);
  }

  /** After the game's own update: fires the first events of a clip that it has started, and draws any change. */
  settle() {
    if (!this.player.started) this.update(0);
    this.#show();
  }

  /** The adapters call this when `view` is destroyed. */
  release() {
    this.#released = true;
    this.#handlers.clear();
    this.#targets.clear();
    this.sheet.listeners.delete(this.#follow);
  }

  #follow = () => {
    this.player.moveTo(this.sheet.animations);
    this.#show();
  };

  /** @param {string} name */
  #fire = (name) => {
    if (this.audible && !this.#released) this.sheet.assets.playSound(name);
    for (const { event, handler } of [...this.#handlers]) if (event === name || event === '*') handler(name);
  };

  /** @param {Sweep} sweep */
  #landHits(sweep) {
    // Most steps have no hit box, and then a crowd of targets costs next to nothing.
    const kinds = [...sweep.frames()].flatMap(({ boxes }) => boxes.map((box) => box.kind));
    // A game that applies the motion itself is still to do so.
    const at = this.moves ? ORIGIN : sweep.motion;
    for (const entry of this.#targets) {
      const { target, log, handler, kind, targetKind } = entry;
      if (target.#released) this.#targets.delete(entry);
      if (target.#released || !kinds.includes(kind)) continue;
      for (const hit of sweep.hits(at, target.player.pose, this.#placeOf(target), log, kind, targetKind))
        if (!target.#released && !this.#released) handler(hit);
    }
  }

  /** @param {AnyActor} target */
  #placeOf(target) {
    return seenFrom(this.#puppet.worldMatrix(), target.#puppet.worldMatrix());
  }

  /** @param {Vector} motion */
  #move({ x, y }) {
    if (x === 0 && y === 0) return;
    const { a, b, c, d } = this.#puppet.localMatrix();
    this.view.x += a * x + c * y;
    this.view.y += b * x + d * y;
  }

  #show() {
    const { frame, mirrored } = this.player;
    if (this.#released || (frame === this.#shown && mirrored === this.#shownMirrored)) return;
    [this.#shown, this.#shownMirrored] = [frame, mirrored];
    if (!frame) return this.#puppet.hide();
    // On whole pixels, as every export has it; mirrored afterwards, so that boxes keep their place on the art.
    const side = mirrored ? -1 : 1;
    const x = side * (Math.round(frame.left) + (frame.flipX ? frame.w : 0));
    const y = Math.round(frame.top) + (frame.flipY ? frame.h : 0);
    const scale = { x: frame.flipX ? -side : side, y: frame.flipY ? -1 : 1 };
    this.#puppet.show(this.sheet.assets.texture(frame), { x, y }, scale);
  }
}
