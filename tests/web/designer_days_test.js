// A designer's three working days in a laptop's browser.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { until } from './artist.js';
import { chooses, looks } from './days.js';
import { downloads, inGame, opensOnSample, pickingGame } from './files.js';
import { samples } from './visit.js';

/**
 * Opens a real folder that holds those files.
 * @param {import('./visit.js').Visit} visit
 * @param {string[]} files
 */
async function opensGameWith(visit, files) {
  const artist = await opensOnSample(visit, pickingGame);
  for (const file of files) await inGame(artist, path.basename(file), fs.readFileSync(file));
  await artist.runs('Close Project');
  await artist.runs('Open Folder');
  return artist;
}

/**
 * @param {import('./artist.js').Artist} artist
 * @param {string} name
 * @param {RegExp} wanted
 */
function waitsForFile(artist, name, wanted) {
  return until(`${wanted} in ${name}`, async () => wanted.test(String(await inGame(artist, name))));
}

/** @type {import('./run.js').Tests} */
export const tests = {
  async 'an attack is tuned while the game runs'(visit) {
    const hero = ['hero.flipsheet', 'hero.png', 'meadow.png'].map((name) => path.join(samples, 'hero', name));
    const artist = await opensGameWith(visit, hero);
    await artist.finds('Clips/walk_down');
    await artist.presses('PageUp', 'PageUp', 'U');
    await artist.clicks('Timeline/Frame 2');
    await artist.enters('Inspector/Duration', '3');
    await artist.waitsToRead('Timeline/Start-up', '7 f');
    await artist.presses('F8');
    await looks(artist, 'attack-1-compared');
    await artist.presses('F8', 'Ctrl+S');
    await waitsForFile(artist, 'hero.json', /"duration_ms": 50\b/);
    await artist.presses('F5', 'J');
    await looks(artist, 'attack-2-stage');
  },

  async 'a combo is tuned, and its table goes to a spreadsheet'(visit) {
    const artist = await opensOnSample(visit);
    await artist.runs('Close Project');
    await artist.clicks('Welcome/Fighter');
    await artist.clicks('Clips/attack2');
    await artist.presses('U', 'Home', 'Period', 'Period');
    await artist.finds('Timeline/Waveform rise');
    await looks(artist, 'combo-1-timeline');
    await artist.presses('F5');
    for (const frames of [12, 15, 23]) await artist.presses('J', ...Array(frames).fill('Period'));
    await artist.waitsToRead('Stage/Readout/Hit 3/Link', '1 frame late');
    await artist.presses('Shift+F8', 'Shift+F9', 'Space');
    await artist.enters('Moves/attack3/Start-up', '11');
    await artist.presses('Escape');
    await artist.waitsToRead('Stage/Readout/Combo', 'Combo: 3 hits, 29 damage');
    await looks(artist, 'combo-2-moves');
    const table = await downloads(visit, artist, () => artist.runs('Export Table of Moves'));
    assert.match(fs.readFileSync(table, 'utf8'), /^"attack3",11,/m);
  },

  async "a game's scene is retimed and written back"(visit) {
    const fox = path.join(samples, '../../tests/games/fox');
    const artist = await opensGameWith(visit, [
      path.join(fox, 'player.tscn'),
      path.join(fox, 'project.godot'),
      path.join(samples, 'fighter/fighter.png'),
    ]);
    await artist.clicks('Clips/attack');
    await artist.clicks('Timeline/Frame 2');
    await artist.enters('Inspector/Duration', '250');
    await artist.presses('Ctrl+B');
    await waitsForFile(artist, 'player.tscn', /length = 0\.75/);
    await looks(artist, 'game-1-written');
    await artist.clicks('Inspector/Hit');
    await artist.presses('Ctrl+E');
    await chooses(artist, 'Export/Format', 'Godot 4 scene');
    await looks(artist, 'game-2-scene');
    await artist.clicks('Export/Export');
    await waitsForFile(artist, 'export/game.tscn', /name="hit" type="Area2D"/);
  },
};
