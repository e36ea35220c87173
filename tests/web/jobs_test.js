// Slow work, and too little memory.
import assert from 'node:assert/strict';
import path from 'node:path';
import { until } from './artist.js';
import { writeGrid } from './sheets.js';
import { samples } from './visit.js';

/** @type {import('./run.js').Tests} */
export const tests = {
  async 'a slow job shows, leaves the page alive, and can be cancelled'(visit) {
    const sheet = writeGrid(path.join(visit.folder, 'large.png'), 4096, 64);
    const artist = await visit.opensEditor();
    await artist.finds('Clips/walk_down');
    // A slow machine, so that the job outlasts the test's steps.
    await artist.cdp.send('Emulation.setCPUThrottlingRate', { rate: 6 });
    await artist.drops([sheet]);
    await artist.waitsToRead('Status/Job', /large/);
    await artist.clicks('Status/Cancel');
    await artist.cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    await until('the end of the job', () =>
      artist.page.evaluate(() => !globalThis.flipsheet.state.isWorkDue),
    );
    assert.equal(await artist.sees('Status/Job'), undefined);
    assert.match(await artist.page.title(), /^hero/);

    await artist.drops([sheet]);
    await artist.waitsToRead('Status/Size', /4096 frames|4,096 frames/);
  },

  async 'a browser that cannot suspend a job runs it to its end'(visit) {
    const artist = await visit.opensEditor(() => {
      for (const name of ['Suspending', 'promising']) Reflect.deleteProperty(WebAssembly, name);
    });
    await artist.finds('Clips/walk_down');
    await artist.drops([writeGrid(path.join(visit.folder, 'discs.png'), 1024, 64)]);
    await artist.waitsToRead('Status/Size', /256 frames/);
  },

  async 'an image too large for the memory is refused with its size'(visit) {
    const pagesIn128Mebibytes = 2048;
    await visit.startsBrowser({ args: [`--js-flags=--wasm-max-mem-pages=${pagesIn128Mebibytes}`] });
    const artist = await visit.opensEditor();
    await artist.finds('Clips/walk_down');
    await artist.drops([path.join(samples, 'orb/orb.png')]);
    await until('the orb', async () => /orb/.test(await artist.page.title()));
    const size = await artist.reads('Status/Size');
    await artist.drops([writeGrid(path.join(visit.folder, 'huge.png'), 6000, 6000)]);
    await artist.waitsToRead('Notice', /huge\.png.*not enough memory.*6000x6000 px/);
    assert.equal(await artist.reads('Status/Size'), size);
    await artist.presses('F2');
    await artist.types('still here');
    await artist.presses('Enter');
    await artist.finds('Clips/still here');
  },
};
