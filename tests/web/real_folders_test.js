// Folders that the browser lets the page read and write.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {
  downloads,
  filesIn,
  findsFirstFrameLasting,
  inGame,
  onDesktop,
  pickingGame,
  reloadsAsked,
  retimes,
  seesNoInnerPath,
  strip,
  unzip,
  writes,
  opensOnSample,
} from './files.js';

/** @param {import('./visit.js').Visit} visit */
async function opensAndSavesGame(visit) {
  const artist = await opensOnSample(visit, pickingGame);
  await inGame(artist, 'knight.png', strip(4));
  await artist.runs('Open Folder');
  await artist.finds('Bar/Projects/game');
  await retimes(artist, '250');
  await artist.presses('Ctrl+S');
  await artist.waitsToRead('Files/Folder', 'game');
  await seesNoInnerPath(artist);
  await artist.presses('Enter');
  await artist.waitsToRead('Bar/Projects/game', 'saved');
  return artist;
}

/** @param {import('./artist.js').Artist} artist */
async function savesToAFolder(artist) {
  await artist.presses('Ctrl+S');
  await artist.clicks('Prompt/Choose a Folder…');
  await artist.clicks('Files/Save');
}

/**
 * As a read-only folder does.
 * @param {import('./artist.js').Artist} artist
 * @param {string} folder
 */
function forbidsWritingIn(artist, folder) {
  return artist.page.evaluate((name) => {
    const { getFileHandle } = FileSystemDirectoryHandle.prototype;
    FileSystemDirectoryHandle.prototype.getFileHandle = async function (
      /** @type {string} */ file,
      /** @type {{create?: boolean}} */ options = {},
    ) {
      if (this.name === name && options.create) throw new DOMException('', 'NoModificationAllowedError');
      return getFileHandle.call(this, file, options);
    };
  }, folder);
}

/** @type {import('./run.js').Tests} */
export const tests = {
  async 'saves and exports go into the folder, as on the desktop'(visit) {
    const artist = await opensAndSavesGame(visit);
    await artist.clicks('Bar/Export');
    await artist.clicks('Export/Export');
    await artist.waitsToRead('Notice', 'Exported game.json to game/export');
    await artist.presses('Ctrl+S');
    await artist.waitsToRead('Bar/Projects/game', 'saved');
    writes(visit, 'game/knight.png', strip(4));
    onDesktop('export', writes(visit, 'game/game.flipsheet', (await inGame(artist, 'game.flipsheet')) ?? ''));
    assert.deepEqual(
      await inGame(artist, 'export/game.json'),
      filesIn(path.join(visit.folder, 'game/export'))['game.json'],
    );
  },

  async 'after a reload it is opened again, with the edits, and follows new art'(visit) {
    const artist = await opensAndSavesGame(visit);
    await retimes(artist, '300');
    assert.equal(await reloadsAsked(artist), true);
    await artist.clicks('Prompt/Open');
    await findsFirstFrameLasting(artist, '300');
    await inGame(artist, 'knight.png', strip(6));
    await artist.finds('Timeline/Frame 6');
    await artist.presses('Ctrl+S');
    await artist.waitsToRead('Bar/Projects/game', 'saved');
    assert.match(String(await inGame(artist, 'game.flipsheet')), /\b300\b/);

    await artist.runs('Close Project');
    await reloadsAsked(artist);
    await artist.finds('Bar/Projects/hero');
    await artist.runs('Close Project');
    await artist.clicks('Welcome/Recent game.flipsheet');
    await findsFirstFrameLasting(artist, '300');
  },

  async 'a recent project that is clicked twice can still be saved'(visit) {
    const artist = await opensAndSavesGame(visit);
    await artist.runs('Close Project');
    await reloadsAsked(artist);
    await artist.finds('Bar/Projects/hero');
    await artist.runs('Close Project');
    // A slow folder: the first click is still being answered when the second comes.
    await artist.page.evaluate(() => {
      const { getFile } = FileSystemFileHandle.prototype;
      const isRead = new Promise((resolve) => addEventListener('read', resolve));
      FileSystemFileHandle.prototype.getFile = function () {
        return isRead.then(() => getFile.call(this));
      };
    });
    for (let time = 0; time < 2; ++time) await artist.clicks('Welcome/Recent game.flipsheet');
    await artist.page.evaluate(() => dispatchEvent(new Event('read')));
    await retimes(artist, '300');
    await artist.presses('Ctrl+S');
    await artist.waitsToRead('Bar/Projects/game', 'saved');
    assert.match(String(await inGame(artist, 'game.flipsheet')), /\b300\b/);
  },

  async 'a read-only folder or a hidden name is refused, and later saves work'(visit) {
    const artist = await opensAndSavesGame(visit);
    await forbidsWritingIn(artist, 'export');
    await artist.clicks('Bar/Export');
    await artist.clicks('Export/Export');
    await artist.waitsToRead('Notice', /^The export is not complete. game\/export\/.*read-only/);
    await artist.presses('Ctrl+S');
    await artist.waitsToRead('Bar/Projects/game', 'saved');

    await retimes(artist, '300');
    const savesAs = async (/** @type {string} */ name) => {
      await artist.presses('Ctrl+Shift+S');
      await artist.enters('Files/Name', name);
    };
    await savesAs('.draft');
    await artist.waitsToRead('Notice', /^Not saved. game\/.draft.flipsheet cannot be written: .*hidden/);
    assert.equal(await artist.reads('Bar/Projects/.draft'), 'unsaved');
    await savesAs('draft');
    await artist.waitsToRead('Bar/Projects/draft', 'saved');
    assert.match(String(await inGame(artist, 'draft.flipsheet')), /\b300\b/);
  },

  async 'a dropped folder of the disk is followed'(visit) {
    const artist = await opensOnSample(visit);
    await artist.drops([path.dirname(writes(visit, 'pack/idle.png', strip(4)))]);
    await artist.finds('Clips/idle');
    await retimes(artist, '250');
    writes(visit, 'pack/idle.png', strip(6));
    await artist.finds('Timeline/Frame 6');
    await findsFirstFrameLasting(artist, '250');
    writes(visit, 'pack/run.png', strip(5, 0x2060c0ff));
    await artist.finds('Clips/run');
    assert.deepEqual(fs.readdirSync(path.join(visit.folder, 'pack')), ['idle.png', 'run.png']);
  },

  async 'a dropped sheet outlasts a failed save, and is saved into a folder with its art'(visit) {
    const artist = await opensOnSample(visit, pickingGame);
    await artist.drops([writes(visit, 'knight.png', strip(4))]);
    await artist.finds('Bar/Projects/knight');
    await forbidsWritingIn(artist, 'game');
    await savesToAFolder(artist);
    await artist.waitsToRead('Notice', /^Not saved. game\/knight.png cannot be written/);
    await reloadsAsked(artist);
    await artist.finds('Bar/Projects/knight');
    await savesToAFolder(artist);
    await artist.waitsToRead('Notice', 'Saved knight.flipsheet, with its art beside it');
    assert.deepEqual(await inGame(artist, 'knight.png'), strip(4));
    assert.match(String(await inGame(artist, 'knight.flipsheet')), /"knight\.png"/);
  },

  async "a pack's shortcuts do not stop it from being saved"(visit) {
    const artist = await opensOnSample(visit, pickingGame);
    // As Chromium does in a real folder, but not on the site's private disk.
    await artist.page.evaluate(() => {
      const { getFileHandle } = FileSystemDirectoryHandle.prototype;
      FileSystemDirectoryHandle.prototype.getFileHandle = async function (
        /** @type {string} */ name,
        options = {},
      ) {
        if (/\.(url|lnk|scf)$/i.test(name)) throw new TypeError('Name is not allowed.');
        return getFileHandle.call(this, name, options);
      };
    });
    writes(visit, 'pack/Visit the shop.URL', '[InternetShortcut]');
    const pack = path.dirname(writes(visit, 'pack/idle.png', strip(4)));
    execFileSync('python3', ['-m', 'zipfile', '--create', `${pack}.zip`, pack]);
    await artist.drops([`${pack}.zip`]);
    await artist.finds('Bar/Projects/pack');
    await savesToAFolder(artist);
    await artist.waitsToRead('Notice', /^Saved pack.flipsheet/);
    assert.deepEqual(await inGame(artist, 'pack/idle.png'), strip(4));
  },

  async "two tabs on one project see each other's saves, and lose no edit"(visit) {
    const one = await opensAndSavesGame(visit);
    await retimes(one, '300');
    const other = await opensOnSample(visit, pickingGame);
    await other.runs('Open Folder');
    await other.finds('Bar/Projects/game');
    await retimes(other, '400');
    await other.presses('Ctrl+S');
    await other.waitsToRead('Bar/Projects/game', 'saved');
    await one.page.bringToFront();
    await one.clicks('Prompt/Keep Mine');
    await findsFirstFrameLasting(one, '300');
    assert.match(String(await inGame(one, 'game.flipsheet')), /\b400\b/);
  },

  async 'a full disk leaves the old file whole and the project unsaved'(visit) {
    const artist = await opensAndSavesGame(visit);
    const before = await inGame(artist, 'game.flipsheet');
    await retimes(artist, '300');
    // The folder is no longer followed, so the second save comes before the old file is read again.
    await artist.page.evaluate(() => void Object.defineProperty(document, 'hidden', { value: true }));
    const origin = new URL(visit.server.url).origin;
    await artist.cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    await artist.presses('Ctrl+S');
    await artist.waitsToRead(
      'Notice',
      'Not saved. game/game.flipsheet cannot be written: there is no room on the disk.',
    );
    assert.deepEqual(await inGame(artist, 'game.flipsheet'), before);
    assert.equal(await artist.reads('Bar/Projects/game'), 'unsaved');
    await artist.cdp.send('Storage.overrideQuotaForOrigin', { origin });
    await artist.presses('Ctrl+S');
    await artist.waitsToRead('Bar/Projects/game', 'saved');
    assert.match(String(await inGame(artist, 'game.flipsheet')), /\b300\b/);
  },

  async 'without permission to write, the project downloads instead'(visit) {
    const artist = await opensAndSavesGame(visit);
    await retimes(artist, '300');
    await artist.page.evaluate(() => {
      Object.assign(FileSystemHandle.prototype, { requestPermission: async () => 'denied' });
    });
    await artist.presses('Ctrl+S');
    await artist.waitsToRead('Notice', /no permission to use the folder game/);
    const zip = await downloads(visit, artist, () => artist.clicks('Notice/Download Instead'));
    assert.match(String(filesIn(unzip(zip))['game.flipsheet']), /\b300\b/);
  },
};
