// Plays exports in Chromium, from a server on loopback.
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { chromium, launchOptions } from './chromium.js';
import { lastingSamples } from './reference.js';
import { canvasCorner, clips, stage } from './scene.js';
import { here, PATIENCE_MS } from './tools.js';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
};

// Serves this folder under /tests/, and the export at the top.
async function serve(folder) {
  const server = http.createServer((request, response) => {
    const name = path.posix.normalize(decodeURIComponent(new URL(request.url, 'http://localhost').pathname));
    const file = name.startsWith('/tests/')
      ? path.join(here, name.slice('/tests/'.length))
      : path.join(folder, name);
    fs.readFile(file, (error, bytes) => {
      response.writeHead(error ? 404 : 200, {
        'Content-Type': TYPES[path.extname(file)] ?? 'application/octet-stream',
      });
      response.end(bytes);
    });
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return server;
}

let browser;

export async function closeBrowser() {
  await browser?.close();
}

// Gives what `use(page)` gives, of an empty page in the folder, where `code` is /manual.js.
export async function withPage(folder, code, use) {
  browser ??= await chromium.launch({ ...launchOptions(['--disable-gpu']), timeout: PATIENCE_MS });
  const imports = {
    'pixi.js': '/tests/node_modules/pixi.js/dist/pixi.min.mjs',
    kaplay: '/tests/node_modules/kaplay/dist/kaplay.mjs',
  };
  fs.writeFileSync(
    path.join(folder, 'index.html'),
    `<!doctype html><meta charset="utf-8"><script type="importmap">${JSON.stringify({ imports })}</script><body>`,
  );
  fs.writeFileSync(path.join(folder, 'manual.js'), code);

  const server = await serve(folder);
  const page = await browser.newPage({ viewport: { width: stage.size * clips.length, height: stage.size } });
  page.setDefaultTimeout(PATIENCE_MS);
  try {
    const failure = new Promise((_, reject) => {
      page.on('pageerror', reject);
      setTimeout(reject, PATIENCE_MS, new Error('the page did not finish')).unref();
    });
    await page.exposeFunction('screenshot', async () =>
      (await page.screenshot({ omitBackground: true })).toString('base64'),
    );
    await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
    return await Promise.race([failure, use(page)]);
  } finally {
    await page.close();
    server.close();
  }
}

// `driver` names a module of pages/, and `code` is the manual's, which it runs to load the export.
export async function playInBrowser(folder, driver, { code = '', ...options }) {
  const job = {
    driver,
    code,
    stage,
    names: clips.map((clip) => clip.name),
    corners: clips.map(canvasCorner),
    ...options,
  };
  const changes = await withPage(folder, code, (page) =>
    page.evaluate(async (given) => (await import('/tests/pages/record.js')).record(given), job),
  );
  return lastingSamples(changes.map(({ at, png }) => ({ at, png: Buffer.from(png, 'base64') })));
}
