// The clips that every engine plays, and the sheet that they are cut from.
import fs from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';

// Engines draw all clips side by side, each in a square with its origin at the same place.
export const stage = { size: 32, originX: 15, originY: 20, millis: 900 };

const CELL = { w: 13, h: 12 };
const KEY = [255, 0, 255, 255];
// Where each cell has its art. They differ, so that every frame is trimmed differently.
const ART = [
  [1, 2, 7, 9],
  [4, 0, 9, 6],
  [0, 5, 5, 7],
  [3, 3, 8, 8],
  [0, 0, 13, 12],
  [0, 0, 0, 0],
];

function frame(cell, millis, more = {}) {
  return { x: cell * CELL.w, y: 0, ...CELL, origin: [5, 10], duration_ms: millis, ...more };
}

const uneven = [frame(0, 40), frame(1, 120), frame(2, 60), frame(3, 80)];
const two = (first) => [frame(first, 100), frame(first + 1, 200)];

export const clips = [
  { name: 'walk', frames: uneven },
  { name: 'once', mode: 'once', frames: uneven },
  { name: 'oscillate', mode: 'oscillate', frames: uneven },
  { name: 'backwards', reverse: true, frames: uneven },
  { name: 'back and forth', mode: 'oscillate', reverse: true, passes: 3, frames: uneven },
  { name: 'twice', passes: 2, frames: uneven },
  { name: 'fast', speed: 1.3, frames: uneven },
  { name: 'game frames', frames: [2, 3, 5].map((count, cell) => frame(cell, (count * 1000) / 60)) },
  { name: 'no common step', frames: [frame(0, 83.33), frame(1, 100), frame(2, 41.7)] },
  { name: 'lead-in', loop_start: 2, frames: uneven },
  { name: 'lead-in that ends', mode: 'oscillate', loop_start: 1, passes: 2, frames: uneven },
  {
    name: 'mirrored',
    frames: [
      frame(0, 100, { flip_x: true }),
      frame(1, 100, { flip_y: true, offset: [0, -6] }),
      frame(2, 200, { flip_x: true, offset: [3, -2], origin: [6.5, 12] }),
      frame(4, 100, { offset: [-4, 5] }),
    ],
  },
  { name: 'blink', frames: [frame(0, 100), frame(5, 100), frame(1, 0), frame(2, 100)] },
  { name: 'still', frames: [frame(3, 0)] },
  {
    name: 'strike',
    mode: 'once',
    next: 'walk',
    frames: [frame(4, 100, { events: ['wind "up"'] }), frame(0, 0, { events: ['unseen'] }), frame(1, 60)],
  },
  { name: `"quo'ted" back\\slash`, frames: two(0) },
  { name: '<b> &amp; ]]> */ </style> {{x}} %s', frames: two(1) },
  { name: 'line\nbreak\ttab\u0001', frames: two(2) },
  { name: '歩く бег 🏃', frames: two(3) },
  { name: '../x', frames: two(0).reverse() },
  { name: '__/x', frames: two(1).reverse() },
  { name: 'constructor', frames: two(2).reverse() },
];

// The corner of the clip's canvas from its origin, worked out here from the manual's rule.
export function canvasCorner(clip) {
  const least = (axis, size, flip) =>
    Math.min(
      ...clip.frames.map(
        (each) =>
          (each.offset?.[axis] ?? 0) +
          Math.floor(0.5 - (each[flip] ? each[size] - each.origin[axis] : each.origin[axis])),
      ),
    );
  return { x: least(0, 'w', 'flip_x'), y: least(1, 'h', 'flip_y') };
}

// No two pixels of the art are alike, so a slip of one pixel or a missed flip shows.
function drawSheet() {
  const sheet = new PNG({ width: CELL.w * ART.length, height: CELL.h });
  for (let y = 0; y < sheet.height; y++) {
    for (let across = 0; across < sheet.width; across++) {
      const cell = Math.floor(across / CELL.w);
      const x = across % CELL.w;
      const [left, top, w, h] = ART[cell];
      const isArt = x >= left && x < left + w && y >= top && y < top + h && (x + 2 * y) % 7 !== 0;
      // Cells share colours, to stay within a GIF's 256.
      const color = [20 + 18 * x, 20 + 19 * ((y + 5 * cell) % CELL.h), 90, 255];
      sheet.data.set(isArt ? color : KEY, 4 * (y * sheet.width + across));
    }
  }
  return PNG.sync.write(sheet);
}

// Gives the path of the game JSON.
export function writeScene(folder) {
  fs.writeFileSync(path.join(folder, 'sheet.png'), drawSheet());
  const file = path.join(folder, 'scene.json');
  const images = [{ path: 'sheet.png', color_keys: ['#ff00ff'] }];
  fs.writeFileSync(file, JSON.stringify({ format: 'flipsheet-animations', version: 1, images, clips }));
  return file;
}
