// The page's inner file system, in which each folder or set of files is a mount: see core/io/mounts.hpp.

/**
 * What is used of Emscripten's FS.
 * @typedef {object} InnerFs
 * @property {(path: string) => {exists: boolean}} analyzePath
 * @property {(path: string) => {ino: number, size: number, mode: number, mtime: Date}} stat
 * @property {(mode: number) => boolean} isDir
 * @property {(path: string) => string[]} readdir
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string) => void} rmdir
 * @property {(path: string) => void} unlink
 * @property {(path: string) => Uint8Array<ArrayBuffer>} readFile
 * @property {(path: string, flags: 'r') => object} open
 * @property {(stream: object, into: Uint8Array, at: number, length: number, position: number) => number} read
 * @property {(stream: object) => void} close
 * @property {(path: string, bytes: Uint8Array, options: {canOwn: boolean}) => void} writeFile
 * @property {(path: string, accessed: number, modified: number) => void} utime
 */

export const PAGE_FOLDER = '/page';
const MOST_FILES = 10_000;
const MOST_BYTES = 2 ** 30;

/** An error whose message is for the user as it stands. */
export class Refusal extends Error {}

export function randomDigits() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** @param {"disk" | "copy" | "loose"} kind */
export function newRoot(kind) {
  return `${PAGE_FOLDER}/flipsheet-${kind}-${randomDigits()}`;
}

/** @param {string} root @param {string} name */
export function folderOfMount(root, name) {
  return `${root}/_/_/_/_/_/_/${name.replaceAll('/', '') || 'Folder'}`;
}

/** Hidden files, a browser's half-written ones, and packages hold no art. @param {string} name */
export function isPassedOver(name) {
  return name.startsWith('.') || name.endsWith('.crswap') || name === 'node_modules';
}

/** Gives a function to call with each file's size. It throws once they are too much. @param {string} what */
export function limitFor(what) {
  let files = 0;
  let bytes = 0;
  return (/** @type {number} */ size) => {
    files += 1;
    bytes += size;
    if (files <= MOST_FILES && bytes <= MOST_BYTES) return;
    const limit = files > MOST_FILES ? '10,000 files' : '1 GB';
    throw new Refusal(`${what} is past the limit of ${limit} in a browser. Open less at a time.`);
  };
}

/** @param {InnerFs} fs @param {string} path @param {Uint8Array} bytes @param {number} modified */
export function putFile(fs, path, bytes, modified) {
  fs.mkdirTree(path.slice(0, path.lastIndexOf('/')));
  if (fs.analyzePath(path).exists) fs.unlink(path);
  fs.writeFile(path, bytes, { canOwn: true });
  fs.utime(path, modified, modified);
}

/** Differs once the file has been written again; empty if there is none. @param {InnerFs} fs @param {string} path */
export function stampOf(fs, path) {
  if (!fs.analyzePath(path).exists) return '';
  const { ino, size, mtime } = fs.stat(path);
  return `${ino} ${size} ${mtime.getTime()}`;
}

/**
 * The file itself, or all that are under the folder.
 * @param {InnerFs} fs @param {string} path @returns {string[]}
 */
export function filesAt(fs, path) {
  if (!fs.analyzePath(path).exists) return [];
  if (!fs.isDir(fs.stat(path).mode)) return [path];
  return fs
    .readdir(path)
    .filter((name) => name !== '.' && name !== '..')
    .flatMap((name) => filesAt(fs, `${path}/${name}`));
}

/** Gives a function that runs tasks one after another. */
export function newQueue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @type {<T>(task: () => Promise<T>) => Promise<T>} */
  const inTurn = (task) => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
  return inTurn;
}
