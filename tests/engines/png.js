// pngjs, for tests/web, which has no packages of its own.
import { createRequire } from 'node:module';

/** @typedef {{width: number, height: number, data: Buffer}} Picture */

/** @type {{sync: {read(bytes: Buffer): Picture, write(picture: Picture, options?: object): Buffer}}} */
export const PNG = createRequire(import.meta.url)('pngjs').PNG;
