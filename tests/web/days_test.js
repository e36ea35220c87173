// An artist's three working days in a laptop's browser.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { PNG } from '../engines/png.js';
import { until } from './artist.js';
import { chooses, looks } from './days.js';
import {
  downloads,
  filesIn,
  onDesktop,
  picks,
  reloadsAsked,
  unzip,
  withoutRealFolders,
  writes,
  opensOnSample,
} from './files.js';
import { messySheet } from './sheets.js';
import { samples } from './visit.js';

/** @typedef {import('./artist.js').Artist} Artist */
/** @typedef {{x: number, h: number, origin: number[], offset?: number[]}} GameFrame */

/**
 * @param {string} color
 * @param {string} action
 */
const skeleton = (color, action) =>
  fs.readFileSync(path.join(samples, `skeleton/Skeleton_${color}/Skeleton_01_${color}_${action}.png`));

/**
 * Without its last two frames, which are square.
 * @param {Buffer} file
 */
function shortened(file) {
  const { width, height, data } = PNG.sync.read(file);
  const kept = width - 2 * height;
  const rows = Array.from({ length: height }, (_, y) => data.subarray(y * width * 4, (y * width + kept) * 4));
  return PNG.sync.write({ width: kept, height, data: Buffer.concat(rows) });
}

/**
 * Where a pixel of the sheet is in the page.
 * @param {Artist} artist
 * @param {number} x
 * @param {number} y
 */
async function onSheet(artist, x, y) {
  const image = await artist.finds('Sheet/Image');
  const zoom = image.w / Number.parseInt(image.text, 10);
  return { x: image.x + (x + 0.5) * zoom, y: image.y + (y + 0.5) * zoom };
}

/**
 * Until the frames are these among others, and so many in all.
 * @param {Artist} artist
 * @param {number} count
 * @param {...string} wanted each as "x y w h"
 */
function findsFrames(artist, count, ...wanted) {
  /** @type {string[]} */
  let frames = [];
  return until(
    () => `${count} frames with ${wanted}, not ${frames}`,
    async () => {
      const shown = (await artist.widgets()).filter(({ path }) => /^Sheet\/Frame \d+$/.test(path));
      frames = shown.map(({ text }) => text);
      return frames.length === count && wanted.every((frame) => frames.includes(frame)) ? frames : undefined;
    },
  );
}

/** @type {import('./run.js').Tests} */
export const tests = {
  async 'a bought pack'(visit) {
    const artist = await opensOnSample(visit, withoutRealFolders);
    const pack = path.join(visit.folder, 'bones');
    for (const [name, action] of Object.entries({ idle: 'Idle', attack: 'Attack1', death: 'Die' }))
      writes(visit, `bones/${name}.png`, skeleton('White', action));
    writes(visit, 'bones/walk_right.png', shortened(skeleton('White', 'Walk')));
    await artist.drops([pack]);
    await artist.finds('Gallery/walk_right');
    await looks(artist, 'pack-1-dropped');
    await artist.presses('Ctrl+A');
    await artist.enters('Inspector/Frame rate', '12');
    const origin = await artist.pointOf('Preview/Origin');
    await artist.drags(origin, { x: origin.x, y: origin.y - 12 });
    await artist.clicks('Clips/attack');
    await chooses(artist, 'Inspector/Ghost', 'idle');
    await artist.clicks('Preview/Picture');
    await artist.presses('Right', 'Right');
    await looks(artist, 'pack-2-ghost');

    await artist.clicks('Clips/walk_right');
    await artist.clicks('Timeline/Frame 2');
    await artist.enters('Inspector/Duration', '250');
    await artist.runs('Mirror');
    await artist.clicks('Clips/idle');
    await picks(artist, () => artist.runs('Replace or Relink'), [
      writes(visit, 'red/idle.png', skeleton('Red', 'Idle')),
    ]);
    await artist.finds('Notice');
    await looks(artist, 'pack-3-recoloured');
    await artist.drops([writes(visit, 'update/walk_right.png', skeleton('White', 'Walk'))]);
    await artist.waitsToRead('Notice', /^Updated the art from walk_right.png: 2 frames added/);
    await looks(artist, 'pack-4-updated');

    await artist.clicks('Bar/Export');
    await artist.finds('Export/Atlas');
    await looks(artist, 'pack-5-export');
    const exported = filesIn(unzip(await downloads(visit, artist, () => artist.clicks('Export/Download'))));
    const saved = unzip(await downloads(visit, artist, () => artist.presses('Ctrl+S')));
    await looks(artist, 'pack-6-saved');
    assert.deepEqual(Object.keys(filesIn(saved)).sort(), [
      'attack.png',
      'bones.flipsheet',
      'death.png',
      'idle.png',
      'walk_right.png',
    ]);
    onDesktop('export', path.join(saved, 'bones.flipsheet'));
    assert.deepEqual(filesIn(path.join(saved, 'export')), exported);
  },

  async 'a messy sheet'(visit) {
    const artist = await opensOnSample(visit);
    const at = (/** @type {number} */ x, /** @type {number} */ y) => onSheet(artist, x, y);
    await artist.drops([writes(visit, 'ripped.png', messySheet())]);
    await artist.waitsToRead('Inspector/Colour 1', '#000000');
    await looks(artist, 'messy-1-dropped');
    await artist.clicks('Inspector/Pick a Background Colour');
    await artist.clicks(await at(210, 100));
    await artist.waitsToRead('Inspector/Colour 2', '#00ff00');
    await artist.enters('Inspector/Tolerance', '12');
    await artist.clicks('Inspector/Remove/Contiguous');
    await looks(artist, 'messy-2-background');

    await artist.clicks('Inspector/Method/Loose sprites');
    await artist.enters('Inspector/Merge gap', '1');
    await artist.enters('Inspector/Min. size', '8');
    const found = await findsFrames(artist, 11, '126 12 3 20', '160 61 28 23');
    await looks(artist, 'messy-3-boxes');

    await artist.drags(await at(100, 4), await at(135, 40));
    await artist.presses('M');
    await findsFrames(artist, 10, '107 12 22 22');
    await artist.clicks(await at(165, 74));
    await artist.presses('Shift+M');
    await findsFrames(artist, 11, '160 61 14 23', '174 61 14 23');
    await artist.clicks(await at(206, 22), { clickCount: 2 });
    await findsFrames(artist, 12, '204 20 5 5');
    await artist.clicks(await at(20, 22));
    const edge = await artist.pointOf('Sheet/Picked/Right');
    await artist.drags(edge, { x: edge.x + (await at(4, 0)).x - (await at(0, 0)).x, y: edge.y });
    const repaired = await findsFrames(artist, 12, '15 11 14 23');
    await artist.presses('Ctrl+Z', 'Ctrl+Z', 'Ctrl+Z', 'Ctrl+Z');
    await findsFrames(artist, 11, ...found);
    await artist.presses('Ctrl+Y', 'Ctrl+Y', 'Ctrl+Y', 'Ctrl+Y');
    await findsFrames(artist, 12, ...repaired);
    await looks(artist, 'messy-4-repaired');

    await artist.clicks(await at(22, 72));
    await artist.page.keyboard.down('Control');
    for (const body of [await at(55, 64), await at(84, 60), await at(121, 72)]) await artist.clicks(body);
    await artist.page.keyboard.up('Control');
    await artist.presses('N', 'Escape', 'F2');
    await artist.types('jump');
    await artist.presses('Enter');
    await artist.finds('Clips/jump');
    await looks(artist, 'messy-5-clip');

    await artist.clicks('Inspector/Feet');
    await artist.presses('F3', 'Home', '.');
    await artist.waitsToRead('Preview/Onion after', '3');
    await artist.clicks('Preview/Picture');
    await artist.presses('Up');
    await looks(artist, 'messy-6-aligned');

    await artist.clicks(await at(215, 60));
    await artist.enters('Inspector/Merge gap', '0');
    await artist.presses('Ctrl+R');
    await until('the detection', () => artist.page.evaluate(() => !globalThis.flipsheet.state.isWorkDue));
    await artist.settles();
    await findsFrames(artist, 12, ...repaired);
    await looks(artist, 'messy-7-detected');

    await artist.presses('Ctrl+E');
    await artist.enters('Export/Padding', '2');
    await artist.enters('Export/Extrude', '1');
    await looks(artist, 'messy-8-export');
    const exported = filesIn(unzip(await downloads(visit, artist, () => artist.clicks('Export/Download'))));
    /** @type {{clips: {name: string, frames: GameFrame[]}[]}} */
    const { clips } = JSON.parse(String(exported['ripped.json']));
    const jump = clips.find(({ name }) => name === 'jump')?.frames ?? [];
    const heights = jump.map(({ h, origin, offset }) => origin[1] - h - (offset?.[1] ?? 0));
    assert.deepEqual(heights, [0, 8 + 1, 12, 0]);
    const { data } = PNG.sync.read(exported['ripped.png']);
    const pixels = Array.from({ length: data.length / 4 }, (_, index) => data.readUInt32BE(index * 4));
    assert.equal(pixels.filter((pixel) => pixel === 0x000000ff).length, 1, 'only the eye is black');
    // Frames begin inside their extruded edge.
    assert.equal(Math.min(...clips.flatMap(({ frames }) => frames.map(({ x }) => x))), 1);
  },

  async 'a download becomes a cast'(visit) {
    const artist = await opensOnSample(visit);
    const zip = path.join(visit.folder, 'Skeletons.zip');
    execFileSync('python3', ['-m', 'zipfile', '--create', zip, path.join(samples, 'skeleton')]);
    await artist.drops([zip]);
    await artist.finds('Gallery/attack1');
    await artist.presses('Ctrl+A');
    await artist.enters('Inspector/Frame rate', '12');
    await looks(artist, 'cast-1-dropped');
    await artist.presses('Ctrl+E');
    await artist.finds('Export/Atlas');
    await looks(artist, 'cast-2-engine');
    const names = async () =>
      Object.keys(filesIn(unzip(await downloads(visit, artist, () => artist.clicks('Export/Download')))));
    assert.equal((await names()).length, 4 * 2);
    await artist.clicks('Bar/Export');
    await artist.clicks('Export/Destination/A colleague');
    await artist.clicks('Export/Keep Settings');
    await artist.clicks('Bar/Export');
    await artist.clicks('Export/Destination/A picture');
    await artist.clicks('Export/Background/Solid');
    await artist.enters('Export/Colour', '#20283c');
    await looks(artist, 'cast-3-store');
    assert.equal((await names()).length, 4 * (2 + 1 + 6));

    await artist.runs('New Project');
    await artist.drops(
      ['body', 'trousers', 'hair', 'dagger'].map((part) => path.join(samples, `villager/${part}.png`)),
    );
    await artist.finds('Clips/body_down');
    await looks(artist, 'cast-4-stacked');
    await artist.runs('New Variant');
    await artist.types('bald');
    await artist.presses('Enter');
    await artist.clicks('Inspector/Layers/hair/Eye');
    await artist.clicks('Inspector/Palette');
    await artist.enters('Inspector/Becomes', '#0a783c');
    await looks(artist, 'cast-5-variant');
    await artist.clicks('Clips/body_up');
    await artist.clicks('Timeline/Frame 1');
    const feet = await artist.pointOf('Preview/Origin');
    await artist.presses('P');
    await artist.clicks({ x: feet.x + 30, y: feet.y - 60 });
    await artist.enters('Inspector/Name', 'hand');
    await artist.clicks('Inspector/To all');
    await picks(artist, () => chooses(artist, 'Inspector/Holds', 'From Another Project or Image…'), [
      path.join(samples, 'torch/torch.png'),
    ]);
    await artist.finds('Preview/Held by hand');
    await artist.clicks('Inspector/Behind/Clip');
    await looks(artist, 'cast-6-torch');
    await reloadsAsked(artist);
    await artist.clicks('Clips/body_up');
    await artist.waitsToRead('Preview/Held by hand', /^torch \d, behind/);
    await artist.presses('Ctrl+S');
    await looks(artist, 'cast-7-save');
    const saved = await downloads(visit, artist, () => artist.clicks('Prompt/Download a Zip'));
    assert.ok('torch.png' in filesIn(unzip(saved)));
  },
};
