// The Python player, and its sprites in pygame.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { prepare, readShots } from './desktop.js';
import { passCases } from './driven_cases.js';
import { exportDuel, exportSample, poseInManual, sceneIn } from './duel.js';
import { gameLines, manualBlock } from './manual.js';
import { run } from './tools.js';

const MANUAL = 'players.md';

// Debian's, which has its pygame.
function python(folder, args, options) {
  const quiet = { SDL_VIDEODRIVER: 'dummy', SDL_AUDIODRIVER: 'dummy', PYGAME_HIDE_SUPPORT_PROMPT: '1' };
  return run('/usr/bin/python3', ['-B', ...args], {
    cwd: folder,
    env: { ...process.env, ...quiet },
    ...options,
  });
}

function playInPygame(folder, job) {
  prepare(folder, 'python', { 'job.json': job });
  python(folder, ['record_stage.py']);
  return readShots(folder);
}

function passCasesInPython(flipsheet, folder) {
  prepare(folder, 'python', {});
  exportDuel(flipsheet, folder, 'python');
  passCases(flipsheet, folder, (job, options) => python(folder, ['drive_cases.py', job], options));
}

function fightInPygame(flipsheet, folder) {
  prepare(folder, 'python', { 'manual.py': gameLines(MANUAL, 'An attack in pygame') });
  exportDuel(flipsheet, folder, 'pygame');
  exportSample(flipsheet, folder);
  assert.equal(python(folder, ['play_manual.py']).stdout, 'thrust\nhit for 15.0\n');
  fs.writeFileSync(path.join(folder, 'bare.py'), manualBlock(MANUAL, 'Without pygame'));
  const [x, y, left, top, motion] = poseInManual(folder);
  assert.equal(python(folder, ['bare.py']).stdout, `thrust\n${x} ${y} ${left}.0 ${top}.0 ${motion}.0\n`);
  python(folder, ['sprite_tests.py']);
}

export const spritesInPygame = sceneIn('pygame', 'pygame', playInPygame);

export const pythonChecks = [
  { name: 'json in Python, the playback cases', run: passCasesInPython },
  { name: 'json in pygame, the manual and sprites', run: fightInPygame },
];
