// The JavaScript player as a user of npm gets it, and its reading of files.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { load, overlaps, Watch } from '../../../integrations/javascript/flipsheet.js';
import { manualBlock } from '../manual.js';
import { here, run } from '../tools.js';
import { exportFighter, playerFolder } from './fighter.js';

export function installPackage(flipsheet, folder) {
  const runHere = (program, ...words) => run(program, words, { cwd: folder }).stdout.trim();
  fs.writeFileSync(path.join(folder, 'package.json'), '{"type": "module"}');
  const archive = runHere('npm', 'pack', '--offline', playerFolder);
  assert.equal(archive, `flipsheet-${runHere(path.resolve(flipsheet), '--version').split(/\s/)[1]}.tgz`);
  runHere('npm', 'install', '--offline', '--no-audit', '--no-fund', archive);

  exportFighter(flipsheet, folder);
  fs.writeFileSync(path.join(folder, 'game.js'), manualBlock('players.md', 'Without an engine'));
  assert.deepEqual(runHere(process.execPath, 'game.js').split('\n'), ['thrust', 'damage 15']);

  // The linter checks the sources against Phaser 3's types.
  for (const [name, installed] of Object.entries({ phaser: 'phaser4', 'pixi.js': 'pixi.js' }))
    fs.symlinkSync(path.join(here, 'node_modules', installed), path.join(folder, 'node_modules', name));
  fs.copyFileSync(path.join(here, 'javascript/game.mts'), path.join(folder, 'game.mts'));
  const tsc = path.join(here, 'node_modules/.bin/tsc');
  runHere(tsc, '--strict', '--noEmit', '--skipLibCheck', '--module', 'nodenext', 'game.mts');
}

export async function watchFiles(_flipsheet, folder) {
  const write = (name, bytes) => fs.writeFileSync(path.join(folder, name), bytes);
  const definition = (rate) =>
    JSON.stringify({ images: [{ path: 'a #1?%é.png' }], clips: [], game_rate: rate });
  const url = pathToFileURL(path.join(folder, 'a.json'));
  await assert.rejects(load(url, readFile), /a\.json: ENOENT/);

  const watch = new Watch(url, readFile);
  const rate = async () => (await watch.poll())?.gameRate;
  write('a.json', definition(30));
  assert.deepEqual([await rate(), await rate()], [30, undefined]);
  assert.throws(() => watch.bytes('a #1?%é.png'), /ENOENT/);
  for (const pixels of ['one', 'two']) {
    write('a #1?%é.png', pixels);
    assert.deepEqual([await rate(), await rate(), `${watch.bytes('a #1?%é.png')}`], [30, undefined, pixels]);
  }
  write('a.json', '{"images": [');
  await assert.rejects(rate(), /a\.json: /);
  assert.equal(await rate(), undefined);
  write('a.json', Buffer.from(`\ufeff${definition(24)}`, 'utf16le'));
  assert.equal(await rate(), 24);
}

// A square stood on its corner at 0, 0 reaches down to 14.1, and leaves the corners of its bounds free.
export function overlapTurnedBoxes() {
  const turned = { x: 0, y: 0, a: Math.SQRT1_2, b: Math.SQRT1_2, c: -Math.SQRT1_2, d: Math.SQRT1_2 };
  const meets = ([x, y]) =>
    overlaps({ x: 0, y: 0, w: 1, h: 1 }, { x, y }, { x: 0, y: 0, w: 10, h: 10 }, turned);
  const places = { middle: [0, 7], tip: [0, 14], below: [0, 15], rightCorner: [5, 1], leftCorner: [-6, 12] };
  assert.deepEqual(
    Object.keys(places).filter((name) => meets(places[name])),
    ['middle', 'tip'],
  );
}
