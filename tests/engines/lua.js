// The Lua player, and its sprites in LÖVE.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { prepare, readShots, runIn } from './desktop.js';
import { passCases } from './driven_cases.js';
import { exportDuel, exportSample, poseInManual, sceneIn } from './duel.js';
import { gameLines, manualBlock } from './manual.js';
import { run } from './tools.js';

const MANUAL = 'players.md';
const INTERPRETERS = ['lua5.1', 'lua5.2', 'lua5.3', 'lua5.4', 'luajit'];

// main.lua runs the scripts that are named after the folder.
function love(folder, files, ...scripts) {
  prepare(folder, 'love_sprites', files);
  return runIn(folder, 'env', ['ALSOFT_DRIVERS=null', 'xvfb-run', '-a', 'love', folder, ...scripts]).stdout;
}

function playSpritesInLove(folder, job) {
  // An export that is not packed points at the scene's sheet, and LÖVE reads nothing outside its folder.
  fs.copyFileSync(path.join(folder, '../sheet.png'), path.join(folder, 'sheet.png'));
  const hero = fs.readFileSync(path.join(folder, 'hero.json'), 'utf8').replace('../sheet.png', 'sheet.png');
  love(folder, { 'hero.json': hero, 'job.json': job }, 'record_stage');
  return readShots(folder);
}

function passCasesIn(lua, flipsheet, folder) {
  prepare(folder, 'lua', { 'bare.lua': manualBlock(MANUAL, 'Without LÖVE') });
  exportDuel(flipsheet, folder, 'lua');
  exportSample(flipsheet, folder);
  passCases(flipsheet, folder, (job, options) => run(lua, ['drive_cases.lua', job], options));
  const [x, y, left, top, motion] = poseInManual(folder);
  assert.match(
    run(lua, ['bare.lua'], { cwd: folder }).stdout,
    new RegExp(`^thrust\n${x}\t${y}\t${left}(\\.0)?\t${top}(\\.0)?\t${motion}(\\.0)?\n$`),
  );
  fs.mkdirSync(path.join(folder, 'lib'));
  exportDuel(flipsheet, path.join(folder, 'lib'), 'lua');
  run(lua, ['file_tests.lua'], { cwd: folder });
}

function fightInLove(flipsheet, folder) {
  exportDuel(flipsheet, folder, 'love');
  exportSample(flipsheet, folder);
  const files = { 'manual.lua': gameLines(MANUAL, 'An attack in LÖVE') };
  assert.equal(love(folder, files, 'play_manual', 'sprite_tests'), 'thrust\nhit for 15\n');
}

export const spritesInLove = sceneIn('LÖVE', 'love', playSpritesInLove);

export const luaChecks = [
  ...INTERPRETERS.map((lua) => ({
    name: `json in ${lua}, the playback cases`,
    run: (flipsheet, folder) => passCasesIn(lua, flipsheet, folder),
  })),
  { name: 'json in LÖVE, the manual and sprites', run: fightInLove },
];
