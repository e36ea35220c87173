// Keeps files of the inner file system for the next visit. Settings are common to all tabs. Work has an owner,
// and a tab holds a lock for each of its owners, so that no other tab reads or changes that work meanwhile.

import { blobInPieces, PIECE_BYTES } from './blobs.js';
import { changeStore, resultOf } from './database.js';
import { filesAt, newQueue, PAGE_FOLDER, putFile, Refusal, randomDigits, stampOf } from './mounts.js';

/** @typedef {import("./mounts.js").InnerFs} InnerFs */
/** @typedef {{path: string, owner: string, bytes: Uint8Array | Blob, modified: number}} StoredFile */

const OWNERS_KEY = 'flipsheet-owners';
// After a reload, the page that was here may still be letting go.
const HANDOVER_MS = 1500;

/**
 * The file as it is now, even if it is replaced meanwhile.
 * @param {InnerFs} fs @param {string} path @param {string} owner @returns {Promise<StoredFile>}
 */
async function storable(fs, path, owner) {
  const { size, mtime } = fs.stat(path);
  const modified = mtime.getTime();
  if (size <= PIECE_BYTES) return { path, owner, bytes: fs.readFile(path), modified };
  const stream = fs.open(path, 'r');
  const bytes = await blobInPieces(size, (start, end) => {
    const piece = new Uint8Array(end - start);
    fs.read(stream, piece, 0, piece.length, start);
    return piece;
  }).finally(() => fs.close(stream));
  return { path, owner, bytes, modified };
}

/** Files of one store, and how they were when last stored. */
class Shelf {
  /** @type {Map<string, string>} */
  #stamps = new Map();

  /** @param {InnerFs} fs @param {IDBDatabase} database @param {string} name */
  constructor(fs, database, name) {
    this.fs = fs;
    this.database = database;
    this.name = name;
  }

  get store() {
    return this.database.transaction(this.name).objectStore(this.name);
  }

  /** @param {StoredFile[]} files */
  async restore(files) {
    for (const { path, bytes, modified } of files) {
      // The editor tells of art that is missing; the other files must not go with it.
      const whole = bytes instanceof Blob ? await bytes.arrayBuffer().catch(() => null) : bytes;
      if (!whole) continue;
      putFile(this.fs, path, whole instanceof ArrayBuffer ? new Uint8Array(whole) : whole, modified);
      this.#stamps.set(path, stampOf(this.fs, path));
    }
  }

  /** @param {string[]} paths @param {string} owner */
  async keepOnly(paths, owner) {
    const { fs } = this;
    const stamps = new Map(
      paths.flatMap((path) => filesAt(fs, path)).map((file) => [file, stampOf(fs, file)]),
    );
    const gone = [...this.#stamps.keys()].filter((path) => !stamps.has(path));
    const changed = [...stamps.keys()].filter((path) => stamps.get(path) !== this.#stamps.get(path));
    if (gone.length + changed.length === 0) return;
    const stored = await Promise.all(changed.map((path) => storable(fs, path, owner)));
    await changeStore(this.database, this.name, (store) => {
      for (const path of gone) store.delete(path);
      for (const file of stored) store.put(file);
    });
    this.#stamps = stamps;
  }
}

/** For the life of the page. @param {string} owner @param {LockOptions} options @returns {Promise<boolean>} */
function hold(owner, options) {
  return new Promise((resolve) => {
    navigator.locks
      .request(`flipsheet-${owner}`, options, (lock) => {
        resolve(lock !== null);
        return lock && new Promise(() => {});
      })
      .catch(() => resolve(false));
  });
}

/** @param {IDBIndex} index @returns {Promise<string[]>} */
async function ownersIn(index) {
  const owners = [];
  const request = index.openKeyCursor(null, 'nextunique');
  for (let cursor = await resultOf(request); cursor; cursor = await resultOf(request)) {
    owners.push(String(cursor.key));
    cursor.continue();
  }
  return owners;
}

/** @param {string[]} owners @param {LockOptions} options */
async function holdThoseFree(owners, options) {
  const held = await Promise.all(owners.map((owner) => hold(owner, options)));
  return owners.filter((_, index) => held[index]);
}

/** A reloaded tab gets its own work back. Any other takes all that closed tabs have left. @param {Shelf} work */
async function claimOwners(work) {
  const all = await ownersIn(work.store.index('owner'));
  const earlier = (sessionStorage.getItem(OWNERS_KEY) ?? '').split(' ');
  const own = await holdThoseFree(
    all.filter((owner) => earlier.includes(owner)),
    { signal: AbortSignal.timeout(HANDOVER_MS) },
  );
  return own.length > 0 ? own : holdThoseFree(all, { ifAvailable: true });
}

/** @param {unknown} error */
function refusalOf(error) {
  if (!isSecureContext) return new Refusal('The browser keeps work only for a page whose address has https.');
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  return new Refusal(
    isFull ? "The browser's storage is full." : 'The browser does not let this page store anything.',
  );
}

/** @param {InnerFs} fs @param {IDBDatabase} database */
async function restoreShelves(fs, database) {
  const settings = new Shelf(fs, database, 'settings');
  await settings.restore(await resultOf(settings.store.getAll()));
  const work = new Shelf(fs, database, 'work');
  const owner = randomDigits();
  await hold(owner, {});
  /** @type {string[]} */
  const claimed = await navigator.locks.request('flipsheet-claiming', () => claimOwners(work));
  sessionStorage.setItem(OWNERS_KEY, [owner, ...claimed].join(' '));
  for (const earlier of claimed)
    await work.restore(await resultOf(work.store.index('owner').getAll(earlier)));
  return { settings, work, owner };
}

/**
 * Puts what is stored into the inner file system. If that fails, so does each later call to store work.
 * @param {InnerFs} fs @param {Promise<IDBDatabase>} database
 */
export async function openStorage(fs, database) {
  const shelves = database.then((opened) => restoreShelves(fs, opened));
  await shelves.catch(() => {});
  const inTurn = newQueue();
  /** @type {string[]} */
  let wanted = [];
  return {
    /** Calls that have queued up all store the latest paths, so the first does the work. @param {string[]} paths */
    storeWork(paths) {
      wanted = paths;
      return inTurn(() => shelves.then(({ work, owner }) => work.keepOnly(wanted, owner))).catch((error) => {
        throw refusalOf(error);
      });
    },
    /** Once what has been asked for so far is stored, or has failed. */
    whenStored: () => inTurn(async () => {}),
    /** A failure is told when there is work to lose. */
    storeSettings() {
      const config = [`${PAGE_FOLDER}/config`];
      return inTurn(() => shelves.then(({ settings }) => settings.keepOnly(config, ''))).catch(() => {});
    },
  };
}
