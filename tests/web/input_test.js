// Keys, the clipboard, input methods, the trackpad, controllers and sound.
import assert from 'node:assert/strict';
import path from 'node:path';
import { until } from './artist.js';
import { samples } from './visit.js';

/** @typedef {import('./artist.js').Artist} Artist */

/**
 * @param {import('./visit.js').Visit} visit
 * @param {() => void} [before]
 */
async function opensOnWalk(visit, before) {
  const artist = await visit.opensEditor(before);
  await artist.clicks('Clips/walk_down');
  return artist;
}

/**
 * Whether the editor kept the chord from the browser.
 * @param {Artist} artist
 * @param {string} chord
 */
async function keeps(artist, chord) {
  const last = await artist.page.evaluateHandle(() => {
    const seen = { isKept: false };
    addEventListener('keydown', (event) => {
      seen.isKept = event.defaultPrevented;
      event.preventDefault();
    });
    return seen;
  });
  await artist.presses(chord);
  return (await last.jsonValue()).isKept;
}

/** @type {import('./run.js').Tests} */
export const tests = {
  async 'shortcuts that the browser keeps have others'(visit) {
    const artist = await opensOnWalk(visit);
    assert.equal(await keeps(artist, 'Ctrl+D'), true);
    await artist.presses('Alt+N');
    await until('a new project', async () => /^Untitled/i.test(await artist.page.title()));
    await artist.presses('Alt+PageUp');
    await until('the first project', async () => /hero/.test(await artist.page.title()));
  },

  async 'keys without a command stay with the browser'(visit) {
    assert.equal(await keeps(await opensOnWalk(visit), 'F11'), false);
  },

  async 'a Mac shows and takes Cmd'(visit) {
    const artist = await opensOnWalk(visit, () =>
      Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }),
    );
    await artist.presses('F2');
    await artist.types('stroll');
    await artist.presses('Enter', 'Ctrl+Z');
    await artist.finds('Clips/stroll');
    await artist.presses('Cmd+Z');
    await artist.finds('Clips/walk_down');
    await artist.pointsAt('Status/Hint');
    await artist.waitsToRead('Status/Hint', /^Cmd\+P /);
  },

  async 'undo is on the key that says Z'(visit) {
    const artist = await opensOnWalk(visit);
    for (const [layout, key, code] of [
      ['German', 'z', 'KeyY'],
      ['Russian', 'я', 'KeyZ'],
    ]) {
      await artist.presses('F2');
      await artist.types(layout);
      await artist.presses('Enter');
      await artist.finds(`Clips/${layout}`);
      for (const type of /** @type {const} */ (['rawKeyDown', 'keyUp']))
        await artist.cdp.send('Input.dispatchKeyEvent', { type, key, code, modifiers: 2 });
      await artist.finds('Clips/walk_down');
    }
  },

  async 'text goes to and comes from the clipboard'(visit) {
    await visit.startsBrowser({ permissions: ['clipboard-read', 'clipboard-write'] });
    const artist = await opensOnWalk(visit);
    await artist.presses('F2', 'Ctrl+A', 'Ctrl+C');
    await until(
      'the name',
      async () => (await artist.page.evaluate(() => navigator.clipboard.readText())) === 'walk_down',
    );
    await artist.page.evaluate(() => navigator.clipboard.writeText('größer <b>'));
    await artist.presses('Ctrl+V', 'Enter');
    await artist.finds('Clips/größer <b>');

    await artist.clicks('Timeline/Frame 1');
    const count = Number((await artist.reads('Preview/Position')).split('/')[1]);
    await artist.presses('Ctrl+C', 'Ctrl+V');
    await artist.waitsToRead('Preview/Position', new RegExp(`/ ${count + 1}$`));
  },

  async 'an input method composes at the caret'(visit) {
    const artist = await opensOnWalk(visit);
    const focused = () => artist.page.evaluate(() => document.activeElement?.id);
    const row = await artist.finds('Clips/walk_down');
    await artist.presses('F2');
    assert.equal(await focused(), 'typing');
    const caret = await artist.page.locator('#typing').boundingBox();
    assert(
      caret && caret.y >= row.y && caret.y < row.y + row.h && caret.x > row.x && caret.x < row.x + row.w,
    );
    await artist.cdp.send('Input.imeSetComposition', { text: 'あるく', selectionStart: 3, selectionEnd: 3 });
    await until('the composition', async () =>
      (await artist.widgets()).some(({ text }) => text === 'あるく'),
    );
    await artist.cdp.send('Input.insertText', { text: '歩く' });
    await artist.types('2');
    await artist.presses('Enter');
    await artist.finds('Clips/歩く2');
    assert.equal(await focused(), 'editor');
  },

  async 'a wheel and a pinch zoom, and two fingers pan'(visit) {
    const artist = await opensOnWalk(visit);
    const before = await artist.finds('Sheet/Image');
    const zoom = async () => Number.parseFloat(await artist.reads('Sheet/Zoom'));
    const fitted = await zoom();
    const at = await artist.pointOf('Sheet/Image');
    await artist.pointsAt(at);
    await artist.page.mouse.wheel(0, -120);
    await until('the zoom of the wheel', async () => (await zoom()) > fitted);

    const [zoomed, wheeled] = [await zoom(), await artist.finds('Sheet/Image')];
    // What is sent from outside always looks like a wheel's.
    await artist.page.locator('canvas').dispatchEvent('wheel', { deltaX: 13, deltaY: 7 });
    await artist.settles();
    const swiped = await artist.finds('Sheet/Image');
    assert.deepEqual([swiped.x - wheeled.x, swiped.y - wheeled.y, await zoom()], [-13, -7, zoomed]);

    await artist.cdp.send('Input.synthesizePinchGesture', {
      ...at,
      scaleFactor: 2,
      gestureSourceType: 'mouse',
    });
    await until('the zoom of the pinch', async () => (await zoom()) > zoomed);
    assert.equal(await artist.page.evaluate(() => visualViewport?.scale), 1);
    assert((await artist.finds('Sheet/Image')).w > before.w);
  },

  async 'the middle button pans, and pastes nothing'(visit) {
    const artist = await opensOnWalk(visit);
    await artist.clicks('Timeline/Frame 1');
    await artist.presses('Ctrl+C');
    const before = await artist.finds('Sheet/Image');
    const at = await artist.pointOf('Sheet/Image');
    await artist.drags(at, { x: at.x + 20, y: at.y }, 'middle');
    assert.equal((await artist.finds('Sheet/Image')).x, before.x + 20);
    assert.equal(await artist.reads('Bar/Projects/hero'), 'saved');
  },

  async 'a drag goes on outside the page'(visit) {
    const artist = await opensOnWalk(visit);
    const before = await artist.reads('Timeline/Frame 1');
    const end = await artist.pointOf('Timeline/Frame 1/End');
    await artist.drags(end, { x: end.x + 60, y: 900 });
    const after = await artist.reads('Timeline/Frame 1');
    assert.notEqual(after, before);
    await artist.pointsAt(end);
    assert.equal(await artist.reads('Timeline/Frame 1'), after);
  },

  async 'the sounds of a clip play'(visit) {
    const artist = await visit.opensEditor(() => {
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function () {
        const peak = this.buffer?.getChannelData(1).reduce((most, sample) => Math.max(most, sample), 0) ?? 0;
        if (this.context.state === 'running' && peak > 0.05 && peak <= 1) document.body.dataset.heard = 'yes';
        start.call(this);
      };
    });
    await artist.drops([path.join(samples, 'fighter')]);
    await artist.clicks('Clips/attack2');
    await artist.page.locator('body[data-heard]').waitFor({ state: 'attached' });
  },

  async 'a controller reaches the stage'(visit) {
    const artist = await visit.opensEditor();
    await artist.drops([path.join(samples, 'fighter')]);
    await artist.finds('Clips/attack2');
    await artist.presses('F5');
    await artist.page.evaluate(() => {
      const pad = { id: 'Pad One (STANDARD GAMEPAD)', axes: [1, 0], buttons: [] };
      Object.defineProperty(navigator, 'getGamepads', { value: () => [null, pad] });
      dispatchEvent(new Event('gamepadconnected'));
    });
    await artist.waitsToRead('Inspector/Controller', /Pad One/);
    await artist.waitsToRead('Stage/Character', 'run');
  },
};
