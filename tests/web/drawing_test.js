// The canvas.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { PNG } from '../engines/png.js';
import { until } from './artist.js';

/** @typedef {import('./artist.js').Artist} Artist */

/** @param {Artist} artist */
function canvasOf(artist) {
  return artist.page
    .locator('canvas')
    .evaluate((/** @type {HTMLCanvasElement} */ it) => `${it.width}x${it.height}`);
}

/**
 * @param {Artist} artist
 * @param {string} path
 */
async function pixelsOf(artist, path) {
  const { x, y, w: width, h: height } = await artist.finds(path);
  return PNG.sync.read(await artist.page.screenshot({ clip: { x, y, width, height } })).data;
}

/** @param {Artist} artist */
async function pauses(artist) {
  await artist.finds('Preview/Position');
  await artist.presses('Space', 'Home');
  await until('rest', () => artist.page.evaluate(() => !globalThis.flipsheet.state.isFrameDue));
}

/** @type {import('./run.js').Tests} */
export const tests = {
  async 'nothing is drawn while nothing moves'(visit) {
    const artist = await visit.opensEditor();
    await pauses(artist);
    const frames = () => artist.page.evaluate(() => globalThis.flipsheet.state.frames);
    await until('a second without a frame', async () => {
      const before = await frames();
      await sleep(1000);
      return (await frames()) === before;
    });
    const resting = await frames();
    await artist.presses('.');
    assert((await frames()) > resting);
  },

  async 'it has a pixel for each of the screen, at any size and zoom'(visit) {
    await visit.startsBrowser({ deviceScaleFactor: 2 });
    const artist = await visit.opensEditor();
    await pauses(artist);
    assert.equal(await canvasOf(artist), '2732x1536');
    const row = await artist.finds('Clips/walk_down');
    const zoomed = { width: 1200, height: 640, deviceScaleFactor: 1.25, mobile: false };
    await artist.cdp.send('Emulation.setDeviceMetricsOverride', zoomed);
    await until('the new size', async () => (await canvasOf(artist)) === '1500x800');
    await artist.settles();
    assert(
      Math.abs((await artist.finds('Clips/walk_down')).h - row.h) < 1,
      'a row keeps its height in the page',
    );
    await artist.clicks('Timeline/Frame 3');
    await artist.waitsToRead('Preview/Position', /^3 /);
  },

  async 'the picture comes back after WebGL was taken away'(visit) {
    const artist = await visit.opensEditor();
    await pauses(artist);
    const before = await pixelsOf(artist, 'Timeline/Frame 1');
    assert(new Set(before).size > 20, 'it shows a picture');
    await artist.page.locator('canvas').evaluate(async (/** @type {HTMLCanvasElement} */ canvas) => {
      const loser = canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context');
      canvas.addEventListener('webglcontextlost', () => setTimeout(() => loser?.restoreContext()));
      loser?.loseContext();
      await new Promise((resolve) => canvas.addEventListener('webglcontextrestored', resolve));
    });
    await artist.settles();
    assert(before.equals(await pixelsOf(artist, 'Timeline/Frame 1')));
  },

  async 'other scripts are drawn by the fonts of the browser'(visit) {
    const artist = await visit.opensEditor();
    await pauses(artist);
    const looks = [];
    // Were they missing, both would be the same two stand-ins.
    for (const name of ['走路', '攻撃']) {
      await artist.presses('F2');
      await artist.types(name);
      await artist.presses('Enter');
      looks.push(await pixelsOf(artist, `Clips/${name}`));
    }
    assert(!looks[0].equals(looks[1]));
  },

  async 'Arabic is joined from the right, and a flag has its colours'(visit) {
    const artist = await visit.opensEditor();
    await pauses(artist);
    await artist.presses('F2');
    const caretAfter = async (/** @type {string} */ key) => {
      await artist.presses(key);
      return (await artist.page.locator('#typing').boundingBox())?.x ?? Number.NaN;
    };
    const widthOf = async (/** @type {string} */ text) => {
      await artist.presses('Control+a');
      await artist.page.keyboard.insertText(text);
      return (await caretAfter('Home')) - (await caretAfter('End'));
    };
    const alone = await widthOf('س');
    const joined = await widthOf('سسسس');
    assert(joined > 2 * alone && joined < 3.5 * alone, `${joined} beside ${alone}`);

    await widthOf('🇧🇷');
    await artist.presses('Enter');
    await artist.clicks('Inspector/Tab/Clip');
    const greens = async (/** @type {string} */ path) => {
      const bytes = await pixelsOf(artist, path);
      const isGreen = (/** @type {number} */ at) =>
        bytes[at + 1] > bytes[at] + 90 && bytes[at + 1] > bytes[at + 2] + 50;
      return bytes.filter((_, at) => at % 4 === 0 && isGreen(at)).length;
    };
    assert((await greens('Inspector/Name')) > 20);
  },
};
