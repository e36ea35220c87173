// A browser with a profile of its own, and the site on a server of its own: one for each test.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, launchOptions } from '../engines/chromium.js';
import { Artist, PATIENCE_MS } from './artist.js';
import { Server } from './server.js';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const samples = path.join(root, 'assets/samples');
export const site = process.env.FLIPSHEET_SITE ?? path.join(root, 'build/web/site');
/** The desktop's. */
export const program = process.env.FLIPSHEET_PROGRAM ?? path.join(root, 'build/flipsheet');

/** @typedef {NonNullable<Parameters<typeof chromium.launchPersistentContext>[1]>} LaunchOptions */

// Runs in the page. Filling pixels in software would take most of the tests' time, so WebGL checks every call
// but fills none, except for a screenshot.
function paintOnlyForScreenshots() {
  const clear = WebGL2RenderingContext.prototype.clear;
  WebGL2RenderingContext.prototype.clear = function (/** @type {number} */ mask) {
    if ('paints' in document.body.dataset) {
      this.disable(this.RASTERIZER_DISCARD);
      clear.call(this, mask);
    } else this.enable(this.RASTERIZER_DISCARD);
  };
}

/** @param {import('playwright-core').Page} page */
function paintBeforeScreenshots(page) {
  const screenshot = page.screenshot.bind(page);
  page.screenshot = async (options) => {
    await page.evaluate(async () => {
      document.body.dataset.paints = '';
      globalThis.flipsheet?.redraw();
      await new Promise(requestAnimationFrame);
    });
    const picture = await screenshot(options);
    await page.evaluate(() => document.body.removeAttribute('data-paints'));
    return picture;
  };
}

export class Visit {
  /** For the test's own files. */
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'flipsheet-web-'));
  server = new Server(site);
  /** @type {string[]} errors in any console, and requests to other hosts; the test fails if any is left */
  faults = [];
  /** @type {import('playwright-core').BrowserContext | undefined} */
  context;

  /**
   * Starts the browser, or starts it anew with the same profile.
   * @param {LaunchOptions} [options] its `args` are added to the usual ones
   */
  async startsBrowser({ args = [], ...options } = {}) {
    if (!this.server.url) await this.server.start();
    await this.context?.close();
    const context = await chromium.launchPersistentContext(path.join(this.folder, 'profile'), {
      ...launchOptions(['--use-angle=swiftshader', '--enable-unsafe-swiftshader', ...args]),
      viewport: { width: 1366, height: 768 },
      timeout: PATIENCE_MS,
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('weberror', (error) => this.faults.push(String(error.error().stack)));
    context.on('console', (line) => {
      // WebGL only warns of a wrong call.
      if (line.type() === 'error' || /INVALID_/.test(line.text())) this.faults.push(line.text());
    });
    context.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(this.server.url).origin)
        this.faults.push(`Asked for ${request.url()}`);
    });
    this.context = context;
    return context;
  }

  /**
   * A new tab on the site, which may still be loading.
   * @param {() => void} [before] runs in the page ahead of its own scripts
   */
  async opensTab(before) {
    const context = this.context ?? (await this.startsBrowser());
    const page = await context.newPage();
    await page.addInitScript(paintOnlyForScreenshots);
    paintBeforeScreenshots(page);
    if (before) await page.addInitScript(before);
    await page.goto(this.server.url, { waitUntil: 'commit' });
    return new Artist(page, await context.newCDPSession(page));
  }

  /**
   * The same, once the editor has drawn.
   * @param {() => void} [before]
   */
  async opensEditor(before) {
    const artist = await this.opensTab(before);
    await artist.waitsForEditor();
    return artist;
  }

  expectNoFaults() {
    assert.deepEqual(this.faults, []);
  }

  async end() {
    await this.context?.close();
    this.server.stop();
    fs.rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
