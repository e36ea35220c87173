// Files that come in by a drop, a dialog or the clipboard, and leave as downloads.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {
  downloads,
  filesIn,
  findsFirstFrameLasting,
  onDesktop,
  picks,
  projectsOf,
  reloadsAsked,
  retimes,
  seesNoInnerPath,
  strip,
  unzip,
  withoutRealFolders,
  writes,
  opensOnSample,
} from './files.js';
import { samples } from './visit.js';

/** @type {import('./run.js').Tests} */
export const tests = {
  async 'a sheet, its timing and a box outlast a reload, and export as on the desktop'(visit) {
    const artist = await opensOnSample(visit);
    await artist.drops([writes(visit, 'knight.png', strip(4))]);
    await artist.finds('Bar/Projects/knight');
    await retimes(artist, '250');
    await artist.clicks('Inspector/Hit');
    assert.equal(await reloadsAsked(artist), true);
    await artist.waitsToRead('Bar/Projects/knight', 'unsaved');
    await findsFirstFrameLasting(artist, '250');

    await artist.clicks('Bar/Export');
    await artist.finds('Export/Atlas');
    await seesNoInnerPath(artist);
    const exported = filesIn(unzip(await downloads(visit, artist, () => artist.clicks('Export/Download'))));
    assert.deepEqual(Object.keys(exported), ['knight.json', 'knight.png']);
    const [first] = JSON.parse(String(exported['knight.json'])).clips[0].frames;
    assert.equal(first.boxes.length, 1);

    await artist.presses('Ctrl+S');
    const saved = unzip(await downloads(visit, artist, () => artist.clicks('Prompt/Download a Zip')));
    assert.deepEqual(fs.readFileSync(path.join(saved, 'knight.png')), strip(4));
    onDesktop('export', path.join(saved, 'knight.flipsheet'));
    assert.deepEqual(filesIn(path.join(saved, 'export')), exported);
    await artist.waitsToRead('Bar/Projects/knight', 'saved');
    assert.equal(await reloadsAsked(artist), false);
  },

  async "a desktop project's folder comes back byte for byte, and its zip opens again"(visit) {
    const artist = await opensOnSample(visit, withoutRealFolders);
    const folder = path.join(visit.folder, 'brawler');
    fs.cpSync(path.join(samples, 'fighter'), folder, { recursive: true });
    await artist.drops([folder]);
    await artist.finds('Bar/Projects/brawler');
    const zip = await downloads(visit, artist, () => artist.presses('Ctrl+S'));
    const { 'fighter.json': exported, ...project } = filesIn(folder);
    assert.deepEqual(filesIn(unzip(zip)), project);

    await artist.runs('Close Project');
    await artist.drops([zip]);
    await artist.finds('Bar/Projects/fighter');
    const again = await downloads(visit, artist, () => artist.presses('Ctrl+E'));
    assert.deepEqual(filesIn(unzip(again))['fighter.json'], exported);
  },

  async 'an export of one file downloads as it is'(visit) {
    const artist = await opensOnSample(visit);
    const sheet = writes(visit, 'épée.png', strip(4));
    await artist.drops([sheet]);
    await artist.finds('Bar/Projects/épée');
    await artist.clicks('Bar/Export');
    await artist.clicks('Export/Destination/A picture');
    await artist.enters('Export/Scale', '2');
    const gif = await downloads(visit, artist, () => artist.clicks('Export/Download'));
    assert.equal(path.basename(gif), 'épée.gif');
    onDesktop('export', sheet, '-f', 'gif', '--scale', '2', '-o', path.join(visit.folder, 'desktop.gif'));
    assert.deepEqual(fs.readFileSync(gif), fs.readFileSync(path.join(visit.folder, 'desktop.gif')));
  },

  async 'the dialogs give files and folders'(visit) {
    const artist = await opensOnSample(visit, withoutRealFolders);
    const strips = [
      writes(visit, 'elf_idle.png', strip(3)),
      writes(visit, 'elf_run.png', strip(5, 0x2060c0ff)),
    ];
    await picks(artist, () => artist.presses('Ctrl+O'), strips);
    await artist.finds('Bar/Projects/elf');
    await artist.finds('Clips/run');
    await picks(artist, () => artist.runs('Open Folder'), [path.join(samples, 'guard')]);
    await artist.finds('Clips/GuardRun');
  },

  async 'two files of one name are not taken for one'(visit) {
    const artist = await opensOnSample(visit, withoutRealFolders);
    const namesakes = [writes(visit, 'red/walk.png', strip(4)), writes(visit, 'blue/walk.png', strip(5))];
    // On a drop, Chromium numbers them itself.
    await picks(artist, () => artist.presses('Ctrl+O'), namesakes);
    await artist.waitsToRead('Notice', /Two of the files are called walk\.png/);
    assert.deepEqual(await projectsOf(artist, 1), ['hero']);
  },

  async 'a pasted image is unsaved work, and a field takes only the text beside it'(visit) {
    await visit.startsBrowser({ permissions: ['clipboard-read', 'clipboard-write'] });
    const artist = await opensOnSample(visit);
    const copies = (/** @type {Buffer} */ picture) =>
      artist.page.evaluate(
        (bytes) =>
          navigator.clipboard.write([
            new ClipboardItem({
              'image/png': new Blob([new Uint8Array(bytes)], { type: 'image/png' }),
              'text/plain': 'cell',
            }),
          ]),
        [...picture],
      );
    await artist.clicks('Clips/walk_down');
    await copies(strip(5));
    await artist.presses('Ctrl+V');
    await artist.finds('Bar/Projects/pasted');
    await artist.finds('Timeline/Frame 5');
    assert.equal(await reloadsAsked(artist), true);

    await artist.clicks('Clips/pasted');
    await copies(strip(6));
    await artist.presses('Ctrl+V');
    await artist.clicks('Clips/pasted_2');
    await artist.presses('F2', 'Ctrl+V', 'Enter');
    await artist.finds('Clips/cell');
    await artist.waitsToRead('Status/Size', /11 frames/);
  },

  async 'a sound goes to the frame that it is dropped on'(visit) {
    const artist = await opensOnSample(visit, withoutRealFolders);
    await artist.drops([writes(visit, 'knight.png', strip(4))]);
    await artist.finds('Bar/Projects/knight');
    await artist.drops([path.join(samples, 'fighter/thud.wav')], 'Timeline/Frame 3');
    await artist.waitsToRead('Bar/Projects/knight', 'unsaved');
    await artist.clicks('Bar/Export');
    const files = filesIn(unzip(await downloads(visit, artist, () => artist.clicks('Export/Download'))));
    const game = JSON.parse(String(files['knight.json']));
    assert.deepEqual(game.clips[0].frames[2].events, ['thud']);
    assert.deepEqual(files[game.sounds.thud], fs.readFileSync(path.join(samples, 'fighter/thud.wav')));
  },

  async 'a bad file and too large a drop are refused by name, and the project stays'(visit) {
    const artist = await opensOnSample(visit);
    await artist.drops([writes(visit, 'broken.png', strip(4).subarray(0, 60))]);
    await artist.waitsToRead('Notice', /^broken\.png: /);
    const huge = writes(visit, 'huge.png', '');
    fs.truncateSync(huge, 2 ** 30 + 1);
    await artist.drops([huge]);
    await artist.waitsToRead('Notice', /limit of 1 GB/);
    await seesNoInnerPath(artist);
    assert.deepEqual(await projectsOf(artist, 1), ['hero']);
  },

  async 'what cannot work in a page is absent'(visit) {
    const artist = await opensOnSample(visit, withoutRealFolders);
    await artist.clicks('Menus/File');
    await artist.finds('Menu/Download Project as a Zip');
    const paths = (await artist.widgets()).map((widget) => widget.path);
    assert.deepEqual(
      paths.filter((name) => /Quit|in Folder/.test(name)),
      [],
    );
  },
};
