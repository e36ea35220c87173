// From a link to the first frame.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { until } from './artist.js';
import { site } from './visit.js';

const BUDGET_BYTES = 4_000_000;

/** @param {import('./artist.js').Artist} artist */
async function expectPlaying(artist) {
  const first = await artist.reads('Preview/Position');
  await until('the next frame of the clip', async () => (await artist.reads('Preview/Position')) !== first);
}

/** @type {import('./run.js').Tests} */
export const tests = {
  async 'a first visit plays a sample, within the budget'(visit) {
    // Held back, so the first frame cannot have needed them.
    visit.server.intercept = (file) => file.startsWith('samples/');
    const artist = await visit.opensEditor();
    await expectPlaying(artist);
    await until('the title', async () => (await artist.page.title()) === 'hero – Flipsheet');
    assert(await artist.page.locator('#cover').isHidden());
    assert.equal(await artist.page.evaluate(() => crossOriginIsolated), false);

    const files = [...new Set(visit.server.asked)].filter((file) => !file.startsWith('samples/'));
    assert(files.includes('editor.wasm'));
    const bytes = files.reduce(
      (sum, file) => sum + zlib.gzipSync(fs.readFileSync(path.join(site, file))).length,
      0,
    );
    console.log(`        ${bytes} bytes gzipped, in ${files.length} files`);
    assert(bytes <= BUDGET_BYTES);
  },

  async 'the bar shows how much has come'(visit) {
    const wasm = fs.readFileSync(path.join(site, 'editor.wasm'));
    const half = wasm.length >> 1;
    let sendRest = () => {};
    visit.server.intercept = (file, response) => {
      if (file !== 'editor.wasm') return false;
      visit.server.intercept = () => false;
      response.writeHead(200, { 'Content-Type': 'application/wasm' }).write(wasm.subarray(0, half));
      sendRest = () => response.end(wasm.subarray(half));
      return true;
    };
    const artist = await visit.opensTab();
    const bar = artist.page.getByRole('progressbar');
    const share = () => bar.evaluate((/** @type {HTMLProgressElement} */ element) => element.position);
    await until('half the bar', async () => Math.abs((await share()) - 0.5) < 0.01);
    sendRest();
    await artist.waitsForEditor();
    assert(await bar.isHidden());
  },

  async 'without WebGL 2 the page says so'(visit) {
    await visit.startsBrowser({ args: ['--disable-3d-apis'] });
    const { page } = await visit.opensTab();
    await page.getByRole('alert').getByText('Flipsheet needs WebGL 2').waitFor();
    assert(await page.getByRole('progressbar').isHidden());
  },

  async 'a file that does not come is said'(visit) {
    visit.server.intercept = (file, response) =>
      file === 'editor.wasm' && Boolean(response.writeHead(503).end());
    const { page } = await visit.opensTab();
    await page.getByRole('alert').getByText('could not be loaded').waitFor();
    assert.match(visit.faults.splice(0).join(), /503/);
  },

  async 'after one visit it works offline'(visit) {
    const first = await visit.opensEditor();
    await first.page.evaluate(async () => void (await navigator.serviceWorker.ready));
    await first.cdp.send('Network.clearBrowserCache');
    visit.server.stop();
    await visit.startsBrowser();
    const artist = await visit.opensEditor();
    await expectPlaying(artist);
    await artist.presses('Alt+W');
    await artist.clicks('Welcome/Fighter');
    await artist.finds('Clips/attack2');
  },

  async 'an update is kept only once all of its code has come'(visit) {
    const { page } = await visit.opensEditor();
    await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    const textOf = (/** @type {string} */ file) => fs.readFileSync(path.join(site, file), 'utf8');
    const digestOf = (/** @type {string} */ text) => createHash('sha256').update(text).digest('hex');
    const script = `${textOf('page/main.js')}// newer\n`;
    const worker = textOf('service-worker.js')
      .replace(digestOf(textOf('page/main.js')), digestOf(script))
      .replace(/concat\('\w+'\)/, "concat('newer')");
    const outcomeOf = (/** @type {Record<string, string>} */ uploaded) => {
      visit.server.intercept = (file, response) =>
        file in uploaded &&
        Boolean(response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(uploaded[file]));
      return page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        const outcome = new Promise((resolve) => {
          registration.onupdatefound = () => {
            const newer = registration.installing;
            newer?.addEventListener('statechange', () => resolve(newer.state));
          };
        });
        await registration.update();
        return outcome;
      });
    };
    assert.equal(await outcomeOf({ 'service-worker.js': worker }), 'redundant');
    visit.faults.splice(0);
    assert.equal(await outcomeOf({ 'service-worker.js': worker, 'page/main.js': script }), 'installed');
  },

  async 'the zip holds the site and the licences'() {
    const packages = process.env.FLIPSHEET_PACKAGES ?? path.join(site, '../../packages');
    const zip = fs.readdirSync(packages).find((name) => /^flipsheet-[\d.]+-web\.zip$/.test(name));
    const names = execFileSync('cmake', ['-E', 'tar', 'tf', `${packages}/${zip}`], {
      encoding: 'utf8',
    }).split('\n');
    const wanted = ['index.html', 'editor.wasm', 'page/main.js', 'service-worker.js', 'LICENSE.txt'];
    for (const name of ['imgui', 'emscripten', 'musl', 'libcxx', 'fonts-inter'])
      wanted.push(`licences/${name}.txt`);
    assert.deepEqual(
      wanted.filter((name) => !names.includes(name)),
      [],
    );
  },
};
