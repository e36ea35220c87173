// Uses the editor in one tab, by real input and with widgets found by name, as in tests/stories.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

export const PATIENCE_MS = 60_000;

/** @typedef {import('playwright-core').Page} Page */
/** @typedef {{path: string, x: number, y: number, w: number, h: number, text: string}} Widget in CSS pixels */
/** @typedef {string | {x: number, y: number}} Place a widget's path, or a point */

/**
 * Gives what `look` gives, once that is truthy.
 * @template T
 * @param {string | (() => string)} what
 * @param {() => T | Promise<T>} look
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(what, look) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(30)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`Waited in vain for ${typeof what === 'string' ? what : what()}`);
}

export class Artist {
  /**
   * @param {Page} page
   * @param {import('playwright-core').CDPSession} cdp
   */
  constructor(page, cdp) {
    this.page = page;
    this.cdp = cdp;
  }

  /** Until the editor has drawn, as after a reload. */
  async waitsForEditor() {
    await until('the first frame', () => this.page.evaluate(() => globalThis.flipsheet?.state.frames));
    await this.finds('Status');
  }

  /** Until the browser has stored the edits so far. */
  async waitsForStorage() {
    await this.settles();
    await this.page.evaluate(() => globalThis.flipsheet.module.files.whenStored());
  }

  /** Until a frame has answered all input so far, and another has shown the outcome. */
  async settles() {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; ++frame) await new Promise(requestAnimationFrame);
    });
  }

  /** @returns {Promise<Widget[]>} those on show */
  async widgets() {
    const { map, scale } = await this.page.evaluate(() => ({
      map: globalThis.flipsheet.widgetMap(),
      scale: devicePixelRatio,
    }));
    return map
      .split('\n')
      .slice(1, -1)
      .map((line) => {
        const [path, ...rest] = line.split('\t');
        const [x, y, w, h] = rest.map((number) => Number(number) / scale);
        return { path, x, y, w, h, text: rest[4] };
      });
  }

  /**
   * The widget of that path, or else the first within it.
   * @param {string} path
   */
  async sees(path) {
    const all = await this.widgets();
    return all.find((each) => each.path === path) ?? all.find((each) => each.path.startsWith(`${path}/`));
  }

  /**
   * Waits for it.
   * @param {string} path
   */
  finds(path) {
    return until(`the widget ${path}`, () => this.sees(path));
  }

  /** @param {string} path */
  async reads(path) {
    return (await this.finds(path)).text;
  }

  /**
   * Until a widget of that path, or within it, reads so.
   * @param {string} path
   * @param {string | RegExp} wanted
   */
  waitsToRead(path, wanted) {
    /** @type {Widget[]} */
    let found = [];
    return until(
      () => `${path} to read ${wanted}, not ${JSON.stringify(found.map(({ text }) => text))}`,
      async () => {
        found = (await this.widgets()).filter((each) => `${each.path}/`.startsWith(`${path}/`));
        return found.find(({ text }) => (typeof wanted === 'string' ? text === wanted : wanted.test(text)));
      },
    );
  }

  /** @param {Place} place */
  async pointOf(place) {
    if (typeof place !== 'string') return place;
    const { x, y, w, h } = await this.finds(place);
    return { x: x + w / 2, y: y + h / 2 };
  }

  /** @param {Place} place */
  async pointsAt(place) {
    const { x, y } = await this.pointOf(place);
    await this.page.mouse.move(x, y);
    await this.settles();
  }

  /**
   * @param {Place} place
   * @param {{button?: 'left' | 'right' | 'middle', clickCount?: number}} [how]
   */
  async clicks(place, how) {
    const { x, y } = await this.pointOf(place);
    await this.page.mouse.click(x, y, how);
    await this.settles();
  }

  /**
   * @param {Place} from
   * @param {Place} to
   * @param {'left' | 'middle'} button
   */
  async drags(from, to, button = 'left') {
    const { x, y } = await this.pointOf(to);
    await this.pointsAt(from);
    await this.page.mouse.down({ button });
    await this.settles();
    await this.page.mouse.move(x, y, { steps: 3 });
    await this.settles();
    await this.page.mouse.up({ button });
    await this.settles();
  }

  /** @param {...string} chords as the editor writes them: "Ctrl+Shift+Z", "Left" */
  async presses(...chords) {
    for (const chord of chords) {
      const named = chord
        .replace('Ctrl', 'Control')
        .replace('Cmd', 'Meta')
        .replace(/\b(Left|Right|Up|Down)$/, 'Arrow$1')
        .replace(/\b[A-Z]$/, 'Key$&');
      await this.page.keyboard.press(named);
      await this.settles();
    }
  }

  /** @param {string} text */
  async types(text) {
    await this.page.keyboard.type(text);
    await this.settles();
  }

  /**
   * Into a field, in place of what it has.
   * @param {string} path
   * @param {string} text
   */
  async enters(path, text) {
    await this.clicks(path);
    await this.presses('Ctrl+A');
    await this.types(text);
    await this.presses('Enter');
  }

  /**
   * By the palette.
   * @param {string} title
   */
  async runs(title) {
    await this.presses('Ctrl+P');
    await this.types(title);
    await this.presses('Enter');
  }

  /**
   * As from the file manager.
   * @param {string[]} files or folders
   * @param {Place} [place]
   */
  async drops(files, place = { x: 600, y: 300 }) {
    const drag = { ...(await this.pointOf(place)), data: { items: [], files, dragOperationsMask: 1 } };
    for (const type of /** @type {const} */ (['dragEnter', 'dragOver', 'drop']))
      await this.cdp.send('Input.dispatchDragEvent', { type, ...drag });
  }
}
