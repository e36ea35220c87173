// Plays exports in Godot 3, LÖVE and Tiled.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { lastingSamples } from './reference.js';
import { clips, stage } from './scene.js';
import { here, manualCode, run } from './tools.js';

const names = clips.map((clip) => clip.name);

// The programs keep their settings in the folder, not in the user's home.
function runIn(folder, program, args) {
  const home = path.join(folder, '.home');
  fs.mkdirSync(home, { recursive: true, mode: 0o700 });
  const homes = ['HOME', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME', 'XDG_CACHE_HOME', 'XDG_RUNTIME_DIR'].map(
    (key) => [key, home],
  );
  const env = {
    ...process.env,
    ...Object.fromEntries(homes),
    QT_QPA_PLATFORM: 'offscreen',
    SDL_VIDEODRIVER: 'x11',
    LC_ALL: 'C.UTF-8',
  };
  return run(program, args, { cwd: folder, env });
}

function prepare(folder, driver, files) {
  fs.cpSync(path.join(here, driver), folder, { recursive: true });
  fs.mkdirSync(path.join(folder, 'shots'));
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
}

function readShots(folder) {
  const shots = fs
    .readdirSync(path.join(folder, 'shots'))
    .map((name) => ({ at: parseInt(name, 10), png: fs.readFileSync(path.join(folder, 'shots', name)) }));
  return lastingSamples(shots.sort((a, b) => a.at - b.at));
}

export function playInGodot(folder) {
  prepare(folder, 'godot', {
    'manual.gd': manualCode('Godot 3'),
    'job.json': JSON.stringify({ stage, names }),
  });
  runIn(folder, 'godot3-server', ['--path', '.', '--editor']);
  runIn(folder, 'xvfb-run', [
    '-a',
    'godot3',
    '--path',
    '.',
    '--audio-driver',
    'Dummy',
    '--fixed-fps',
    '1000',
    '-s',
    'record.gd',
  ]);
  return readShots(folder);
}

export function playInLove(folder) {
  const spelled = names.map((name) => `string.char(${[...Buffer.from(name)]})`);
  const sizes = Object.entries(stage).map(([key, value]) => `${key} = ${value}`);
  prepare(folder, 'love', {
    'manual.lua': manualCode('LÖVE'),
    'job.lua': `return { ${sizes}, names = { ${spelled} } }`,
  });
  const { stdout } = runIn(folder, 'xvfb-run', ['-a', 'love', folder]);
  assert.deepEqual(stdout.match(/^event .*/gm), ['event 0 wind "up"', 'event 100 unseen']);
  return readShots(folder);
}

// Each run of the rasteriser draws one moment, so it is asked just before and after every change.
export function playInTiled(folder, expected, slack) {
  runIn(folder, 'tiled', ['--export-tileset', 'json', 'hero.tsx', 'parsed.json']);
  const { tiles, tilewidth } = JSON.parse(fs.readFileSync(path.join(folder, 'parsed.json')));
  const objects = names.map((name, index) => {
    const spelled = name.replace('\u0001', '_');
    const tile = tiles.find((each) => each.properties.some((property) => property.value === spelled));
    assert(tile, `Tiled found no tile for ${JSON.stringify(name)}`);
    const x = index * stage.size + stage.originX - Math.floor(tilewidth / 2);
    return `<object id="${index + 1}" gid="${tile.id + 1}" x="${x}" y="${stage.originY}"/>`;
  });
  fs.writeFileSync(
    path.join(folder, 'map.tmx'),
    `<map version="1.8" orientation="orthogonal" width="${names.length}" height="1" tilewidth="${stage.size}"
      tileheight="${stage.size}"><tileset firstgid="1" source="hero.tsx"/><objectgroup>${objects.join('')}</objectgroup></map>`,
  );

  const moments = expected.flat().flatMap(({ at }) => [Math.ceil(at - slack) - 1, Math.ceil(at + slack)]);
  return [...new Set(moments)]
    .filter((time) => time >= 0 && time <= stage.millis)
    .sort((a, b) => a - b)
    .map((time) => {
      runIn(folder, 'tmxrasterizer', [
        '--no-smoothing',
        '--advance-animations',
        `${time}`,
        'map.tmx',
        'shot.png',
      ]);
      return { from: time, to: time, png: fs.readFileSync(path.join(folder, 'shot.png')) };
    });
}
