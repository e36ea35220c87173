// The JavaScript player's adapters in the real Phaser and PixiJS.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';
import { playInBrowser, withPage } from '../browser.js';
import { gameLines } from '../manual.js';
import { copyPlayer, exportFighter } from './fighter.js';

const ENGINES = [
  { engine: 'Phaser 3', library: 'phaser3', heading: 'Phaser' },
  { engine: 'Phaser 4', library: 'phaser4', heading: 'Phaser' },
  { engine: 'PixiJS 8', library: 'pixi', heading: 'PixiJS' },
];
const SIZE = { width: 128, height: 72 };

const unpacked = { name: 'the source sheet with its colour key', options: [] };
const packed = { name: 'trimmed on small pages', options: ['--pack', '--max-size', '32'] };

// Rows for the scene of clips. The adapters share their decoding, so one engine tries a colour key.
export const actorsInEngines = ENGINES.map(({ engine, library }) => ({
  format: 'json',
  engine,
  extension: '.json',
  leadIn: 'held',
  holdsNext: true,
  slack: 0.01,
  packings: library === 'phaser3' ? [unpacked] : [packed],
  play(folder) {
    copyPlayer(folder);
    // The server's top is this folder, which is where "../sheet.png" leads.
    fs.copyFileSync(path.join(folder, '../sheet.png'), path.join(folder, 'sheet.png'));
    return playInBrowser(folder, 'actors', { library });
  },
}));

const shot = async (page) =>
  PNG.sync.read(Buffer.from(await page.evaluate(() => window.game.picture()), 'base64'));

async function playsTheManualsAttack(page, folder) {
  const printed = [];
  page.on('console', (line) => /^(thrust|damage)/.test(line.text()) && printed.push(line.text()));
  await page.evaluate(() => {
    window.heard = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      window.heard += 1;
      start.apply(this, times);
    };
  });
  const run = (frames) =>
    page.evaluate((count) => {
      for (let frame = 0; frame < count; frame++) window.game.step(1000 / 60);
      return { x: window.game.views()[0].x, heard: window.heard };
    }, frames);
  await run(5);
  await page.keyboard.press('Space');
  // The first frame is drawn before it ages, and the lunge starts 9 frames later.
  assert.deepEqual(await run(10), { x: 40, heard: 1 });
  assert.deepEqual(printed, ['thrust']);
  await run(6);
  fs.writeFileSync(path.join(folder, 'attack.png'), PNG.sync.write(await shot(page)));
  assert.deepEqual(await run(60), { x: 64, heard: 1 });
  assert.deepEqual(printed, ['thrust', 'damage 15']);
  await page.keyboard.press('Space');
  assert.deepEqual(await run(60), { x: 88, heard: 2 });
  await page.evaluate(() => {
    for (const view of [...window.game.views()]) view.destroy();
  });
}

async function mirrorsAboutItsOrigin(page) {
  await page.evaluate(() => {
    window.hero = window.game.add(64, 60, 'attack3');
    window.hero.timeScale = 0;
    window.hero.player.seek(210);
    window.hero.settle();
  });
  const right = await shot(page);
  await page.evaluate(() => {
    window.hero.facesLeft = true;
  });
  const left = await shot(page);
  assert(!left.data.equals(right.data));
  const [lefts, rights] = [left, right].map(({ data }) => new Uint32Array(Uint8Array.from(data).buffer));
  const across = (at) => at - (at % SIZE.width) + SIZE.width - 1 - (at % SIZE.width);
  assert(lefts.every((pixel, at) => pixel === rights[across(at)]));
  const seen = await page.evaluate(() => [
    window.hero.boxes('hit').map(({ x, w }) => [x, w]),
    window.hero.point('tip'),
  ]);
  assert.deepEqual(seen, [[[36, 18]], { name: 'tip', x: 36, y: 48, angle: 0, behind: false }]);
}

// The sword reaches 53 pixels, and the dummy's body begins 7 before its position.
async function hitsWhereItIsTurned(page) {
  const lunges = await page.evaluate(() => {
    const lunge = (place, prepare) => {
      const [hero, foe] = [window.game.add(0, 0, 'lunge'), window.game.add(...place, 'dummy')];
      let hits = 0;
      hero.onHit(foe, () => {
        hits += 1;
        foe.view.destroy();
      });
      prepare(hero, foe);
      hero.settle();
      window.game.step(1000);
      const outcome = [hits, Math.round(hero.view.x) + 0, Math.round(hero.view.y) + 0];
      for (const { view } of [hero, foe]) view.destroy();
      return outcome;
    };
    const turnDown = (...actors) => {
      for (const { view } of actors) view.rotation = Math.PI / 2;
    };
    const enlarge = (...actors) => {
      for (const { view } of actors) view.scale = 3;
    };
    return {
      reaches: lunge([59, 0], () => {}),
      touches: lunge([60, 0], () => {}),
      behind: lunge([-59, 0], () => {}),
      facingLeft: lunge([-59, 0], (hero) => Object.assign(hero, { facesLeft: true })),
      turned: lunge([0, 59], turnDown),
      turnedAway: lunge([59, 0], turnDown),
      enlarged: lunge([179, 0], enlarge),
      enlargedTouches: lunge([180, 0], enlarge),
      stopped: lunge([59, 0], (hero) => Object.assign(hero, { timeScale: 0 })),
      movedByGame: lunge([59, 0], (hero) => Object.assign(hero, { moves: false })),
      movedByGameTouches: lunge([60, 0], (hero) => Object.assign(hero, { moves: false })),
    };
  });
  assert.deepEqual(lunges, {
    reaches: [1, 24, 0],
    touches: [0, 24, 0],
    behind: [0, 24, 0],
    facingLeft: [1, -24, 0],
    turned: [1, 0, 24],
    turnedAway: [0, 0, 24],
    enlarged: [1, 72, 0],
    enlargedTouches: [0, 72, 0],
    stopped: [0, 0, 0],
    movedByGame: [1, 0, 0],
    movedByGameTouches: [0, 0, 0],
  });
  const overlaps = await page.evaluate(() =>
    [30, 29].map((x) => {
      const foe = window.game.add(x, 60, 'dummy');
      const name = window.hero.overlap(foe)?.name;
      foe.view.destroy();
      return name;
    }),
  );
  assert.deepEqual(overlaps, ['sword', undefined]);
}

async function reloads(page, flipsheet, folder) {
  const reload = () => page.evaluate(() => window.game.sheet.reload().catch((error) => error.message));
  assert.equal(await reload(), false);
  const before = await shot(page);
  fs.writeFileSync(path.join(folder, 'fighter.json'), '{"images": []}');
  assert.match(await reload(), /fighter\.json: "clips" is missing/);
  fs.rmSync(path.join(folder, 'fighter.json'));

  // The same pictures at other places of other pages.
  exportFighter(flipsheet, folder, ['--max-size', '64']);
  assert.equal(await reload(), true);
  assert((await shot(page)).data.equals(before.data));

  await page.evaluate(() => void window.game.sheet.watch(20));
  exportFighter(flipsheet, folder, [], (attack) => Object.assign(attack.frames[0], { duration_ms: 300 }));
  await page.waitForFunction(() => window.hero.player.frame.index === 0, undefined, { polling: 20 });
  assert(!(await shot(page)).data.equals(before.data));
}

async function tellsWhatIsAmiss(page, folder) {
  const load = (name, file) => {
    fs.writeFileSync(path.join(folder, name), JSON.stringify({ images: [], clips: [], ...file }));
    const warningsOf = (url) => window.game.load(url).then((sheet) => sheet.animations.warnings.join());
    return page.evaluate(warningsOf, name);
  };
  await assert.rejects(load('a.json', { version: 2 }), /a\.json: it is version 2/);
  await assert.rejects(
    load('b.json', { images: [{ path: 'gone.png' }] }),
    /gone\.png: the server answered 404/,
  );
  await assert.rejects(load('c.json', { images: [{ path: 'a.json' }] }), /a\.json is not a picture/);
  assert.match(await load('d.json', { sounds: { step: 'gone.wav' } }), /gone\.wav stays silent/);
}

export const attacksInEngines = ENGINES.map(({ engine, library, heading }) => ({
  name: `json in ${engine}, the manual's attack, flipping, hits and reloading`,
  run(flipsheet, folder) {
    exportFighter(flipsheet, folder);
    copyPlayer(folder);
    return withPage(folder, gameLines('players.md', heading), async (page) => {
      await page.evaluate(
        async (job) => {
          window.game = await (await import('/tests/pages/actor_games.js')).startGame(job);
        },
        { library, ...SIZE },
      );
      await playsTheManualsAttack(page, folder);
      await mirrorsAboutItsOrigin(page);
      await hitsWhereItIsTurned(page);
      await tellsWhatIsAmiss(page, folder);
      await reloads(page, flipsheet, folder);
      await page.evaluate(() => window.game.close());
    });
  },
}));
