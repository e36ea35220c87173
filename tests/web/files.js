// What the tests of files share: downloads, zips, the desktop's program, and a folder that stands for a real one.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { PNG } from '../engines/png.js';
import { until } from './artist.js';
import { program } from './visit.js';

/** @typedef {import('./artist.js').Artist} Artist */
/** @typedef {import('./visit.js').Visit} Visit */

/** For a page: as Firefox and Safari are. */
export function withoutRealFolders() {
  Object.assign(window, { showDirectoryPicker: undefined, showOpenFilePicker: undefined });
  Object.assign(DataTransferItem.prototype, { getAsFileSystemHandle: undefined });
}

/** For a page: no script can answer the browser's own dialog, so it gives the folder "game" of the site's private disk. */
export function pickingGame() {
  const showDirectoryPicker = async () =>
    (await navigator.storage.getDirectory()).getDirectoryHandle('game', { create: true });
  Object.assign(window, { showDirectoryPicker });
  // That disk needs no permission. A real folder's lapses with the page, and is asked for only after a click.
  let wasClicked = false;
  addEventListener('pointerdown', () => {
    wasClicked = true;
  });
  Object.assign(FileSystemHandle.prototype, {
    requestPermission: async () => (wasClicked ? 'granted' : 'prompt'),
  });
}

/**
 * A new tab, once the first sample has come: that closes any dialog.
 * @param {Visit} visit
 * @param {() => void} [before]
 */
export async function opensOnSample(visit, before) {
  const artist = await visit.opensEditor(before);
  await artist.finds('Bar/Projects/hero');
  return artist;
}

/**
 * Reads a file of that folder, or writes it first. Null if there is none.
 * @param {Artist} artist
 * @param {string} name
 * @param {Buffer} [bytes]
 */
export async function inGame(artist, name, bytes) {
  const found = await artist.page.evaluate(
    async ({ names, written }) => {
      const create = Boolean(written);
      let folder = await navigator.storage.getDirectory();
      for (const step of names.slice(0, -1)) folder = await folder.getDirectoryHandle(step, { create: true });
      const handle = await folder.getFileHandle(names[names.length - 1], { create }).catch(() => null);
      if (!handle) return null;
      if (written) await new Blob([new Uint8Array(written)]).stream().pipeTo(await handle.createWritable());
      // A File is a snapshot, which cannot be read once the editor has replaced the file.
      for (let triesLeft = 20; ; --triesLeft) {
        try {
          return [...new Uint8Array(await (await handle.getFile()).arrayBuffer())];
        } catch (error) {
          if (triesLeft === 0) throw error;
          await new Promise((resume) => setTimeout(resume, 50));
        }
      }
    },
    { names: ['game', ...name.split('/')], written: bytes && [...bytes] },
  );
  return found && Buffer.from(found);
}

/**
 * A PNG of 16 x 16 cells, in each of which a block is shorter than in the one before.
 * @param {number} frames
 * @param {number} [color]
 */
export function strip(frames, color = 0xc82828ff) {
  const width = 16 * frames;
  const data = Buffer.alloc(width * 16 * 4);
  for (let frame = 0; frame < frames; ++frame)
    for (let y = 2 + frame; y < 16; ++y)
      for (let x = 4; x < 12; ++x) data.writeUInt32BE(color, (y * width + 16 * frame + x) * 4);
  return PNG.sync.write({ width, height: 16, data });
}

/**
 * @param {Visit} visit
 * @param {string} name
 * @param {Buffer | string} bytes
 */
export function writes(visit, name, bytes) {
  const file = path.join(visit.folder, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, bytes);
  return file;
}

/**
 * Gives the file that the action has made the browser download.
 * @param {Visit} visit
 * @param {Artist} artist
 * @param {() => Promise<unknown>} action
 */
export async function downloads(visit, artist, action) {
  const [download] = await Promise.all([artist.page.waitForEvent('download'), action()]);
  const file = path.join(fs.mkdtempSync(path.join(visit.folder, 'download-')), download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

/**
 * Answers the file dialog that the action opens.
 * @param {Artist} artist
 * @param {() => Promise<unknown>} action
 * @param {string[]} files
 */
export async function picks(artist, action, files) {
  const asked = artist.page.waitForEvent('filechooser');
  // Playwright only begins to catch the dialog a moment after it is asked to.
  await artist.settles();
  const [chooser] = await Promise.all([asked, action()]);
  await chooser.setFiles(files);
}

/**
 * By Python, which shares no code with the editor. Gives the folder.
 * @param {string} zip
 */
export function unzip(zip) {
  const folder = zip.replace(/\.zip$/, '');
  execFileSync('python3', ['-m', 'zipfile', '--extract', zip, folder]);
  return folder;
}

/**
 * Every file under it, by its name.
 * @param {string} folder
 * @returns {Record<string, Buffer>}
 */
export function filesIn(folder) {
  return Object.fromEntries(
    fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const inner = path.join(folder, entry.name);
      if (!entry.isDirectory()) return [[entry.name, fs.readFileSync(inner)]];
      return Object.entries(filesIn(inner)).map(([name, bytes]) => [`${entry.name}/${name}`, bytes]);
    }),
  );
}

/** @param {...string} args */
export function onDesktop(...args) {
  return execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' });
}

/**
 * @param {Artist} artist
 * @param {string} milliseconds
 */
export async function retimes(artist, milliseconds) {
  await artist.clicks('Timeline/Frame 1');
  await artist.enters('Inspector/Duration', milliseconds);
  await artist.waitsToRead('Inspector/Duration', `${milliseconds} ms`);
}

/**
 * @param {Artist} artist
 * @param {string} milliseconds
 */
export async function findsFirstFrameLasting(artist, milliseconds) {
  await artist.clicks('Timeline/Frame 1');
  await artist.waitsToRead('Inspector/Duration', `${milliseconds} ms`);
}

/**
 * Whether the browser asked before it left. It is told to go on.
 * @param {Artist} artist
 */
export async function reloadsAsked(artist) {
  let wasAsked = false;
  const accept = (/** @type {import('playwright-core').Dialog} */ dialog) => {
    wasAsked = dialog.type() === 'beforeunload';
    return dialog.accept();
  };
  await artist.waitsForStorage();
  artist.page.on('dialog', accept);
  await artist.page.reload();
  await until('the first frame', () => artist.page.evaluate(() => globalThis.flipsheet?.state.frames));
  artist.page.off('dialog', accept);
  return wasAsked;
}

/**
 * The open projects' names, once there are so many.
 * @param {Artist} artist
 * @param {number} count
 */
export function projectsOf(artist, count) {
  return until(`${count} projects`, async () => {
    const names = (await artist.widgets()).flatMap(
      ({ path }) => path.match(/^Bar\/Projects\/([^/]+)$/)?.[1] ?? [],
    );
    return names.length === count ? names.sort() : undefined;
  });
}

/** @param {Artist} artist */
export async function seesNoInnerPath(artist) {
  const shown = (await artist.widgets()).map(({ text }) => text);
  assert.deepEqual(
    shown.filter((text) => /flipsheet-(disk|copy|loose|scratch)|\/page\/|_\/_/.test(text)),
    [],
  );
}
