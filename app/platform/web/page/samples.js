// The samples beyond the first, which is within editor.wasm. The build fills in the list.
import { PAGE_FOLDER, putFile } from '../files/mounts.js';

const SAMPLES = '@SAMPLES@'.split(';');

/** @typedef {import('../files/mounts.js').InnerFs} InnerFs */

/**
 * Work from an earlier visit may use their art.
 * @param {InnerFs} fs
 */
export function mayNeedSamples(fs) {
  return (
    fs.readdir('/').includes(PAGE_FOLDER.slice(1)) &&
    fs.readdir(PAGE_FOLDER).some((name) => !/^(\.+|config)$/.test(name))
  );
}

/**
 * One that does not come is missing, and the editor says so if it is opened.
 * @param {InnerFs} fs
 */
export function fetchSamples(fs) {
  return Promise.allSettled(
    SAMPLES.map(async (file) => {
      const response = await fetch(file);
      if (response.ok) putFile(fs, `/flipsheet/${file}`, new Uint8Array(await response.arrayBuffer()), 0);
    }),
  );
}
