// PNG files that tests draw for themselves.
import fs from 'node:fs';
import zlib from 'node:zlib';
import { PNG } from '../engines/png.js';

/**
 * On black, 230 x 140: a walk whose first figure has a black eye and whose fourth has a sword beside it, a spark,
 * a jump, two figures that touch, a green guide line and a line of credits.
 */
export function messySheet() {
  const [width, height] = [230, 140];
  const [ink, coat, skin, steel, guide] = [0x000000ff, 0x466ec8ff, 0xf0be96ff, 0xd2d7e1ff, 0x00ff00ff];
  const data = Buffer.alloc(width * height * 4);
  /** @type {(rect: number[], color: number) => void} */
  const fill = ([left, top, w, h], color) => {
    for (let y = top; y < top + h; ++y)
      for (let x = left; x < left + w; ++x) data.writeUInt32BE(color, (y * width + x) * 4);
  };
  /** @type {(x: number, feet: number, pose: number) => void} */
  const figure = (x, feet, pose) => {
    fill([x - 4, feet - 17, 8, 11], coat);
    fill([x - 3, feet - 23 + (pose % 2), 6, 7], skin);
    fill([x - 4 + (pose % 3), feet - 6, 2, 6], coat);
    fill([x + 2, feet - 6, 2, 6], coat);
    fill([x + 4, feet - 16 + (pose % 7), 1 + (pose % 4), 2], skin);
    fill([x - 5, feet - 15 + (pose % 5), 1, 2], skin);
  };
  fill([0, 0, width, height], ink);
  for (const [pose, x] of [20, 47, 81, 112, 163].entries()) figure(x, 34, pose);
  fill([19, 13, 1, 1], ink);
  fill([126, 12, 3, 20], steel);
  fill([204, 20, 5, 5], steel);
  for (const [step, x] of [22, 55, 84, 121].entries()) figure(x, [84, 76, 72, 84][step], 5 + step);
  for (const x of [165, 183]) figure(x, 84, 0);
  fill([169, 68, 10, 1], skin);
  for (let letter = 0; letter < 22; ++letter) {
    const x = 20 + letter * 5 + Math.floor(letter / 6) * 4;
    fill([x, 120, 1, 7], steel);
    fill([x, 120 + ((letter * 5) % 7), 4, 1], steel);
  }
  fill([200, 100, 20, 1], guide);
  return PNG.sync.write({ width, height, data });
}

/**
 * A grid of discs with speckled insides, which compress slowly.
 * @param {string} file
 * @param {number} side
 * @param {number} cell
 */
export function writeGrid(file, side, cell) {
  const data = Buffer.alloc(side * side * 4);
  let noise = 1;
  for (let y = 0; y < side; ++y)
    for (let x = 0; x < side; ++x) {
      noise = (Math.imul(noise, 1103515245) + 12345) >>> 0;
      const isInside = Math.hypot((x % cell) - cell / 2, (y % cell) - cell / 2) < cell * 0.4;
      if (isInside) data.writeUInt32BE((0x4080c0ff + ((noise >>> 29) << 27)) >>> 0, (y * side + x) * 4);
    }
  const options = { filterType: 0, deflateLevel: 1, deflateStrategy: zlib.constants.Z_DEFAULT_STRATEGY };
  fs.writeFileSync(file, PNG.sync.write({ width: side, height: side, data }, options));
  return file;
}
