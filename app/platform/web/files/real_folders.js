// The real folders of this visit and of earlier ones. A folder keeps its root, so that stored paths stay true.

import { changeStore, resultOf } from './database.js';
import { Mirror } from './mirror.js';
import { newQueue, newRoot, Refusal } from './mounts.js';

/** @typedef {{root: string, handle: FileSystemDirectoryHandle}} KnownFolder */

const SHORTEST_PAUSE_MS = 500;

export class RealFolders {
  /** @type {Mirror[]} */
  #mirrors = [];
  #inTurn = newQueue();
  /** @type {Promise<void> | undefined} */
  #writing;
  #fs;
  #database;

  /** @param {import("./mounts.js").InnerFs} fs @param {Promise<IDBDatabase>} database */
  constructor(fs, database) {
    this.#fs = fs;
    this.#database = database;
  }

  /** Its inner path, if it lies in a folder that is open. @param {FileSystemHandle} handle */
  async find(handle) {
    for (const mirror of this.#mirrors) {
      const names = await mirror.handle.resolve(handle).catch(() => null);
      if (!names || names.some((name) => name.startsWith('.'))) continue;
      await mirror.pull();
      return [mirror.folder, ...names].join('/');
    }
    return null;
  }

  /** Gives its inner path. @param {FileSystemDirectoryHandle} handle */
  async open(handle) {
    const found = await this.find(handle);
    if (found) return found;
    let root = newRoot('disk');
    for (const known of await this.#known())
      if (await known.handle.isSameEntry(handle).catch(() => false)) root = known.root;
    const mirror = await this.#mirror({ root, handle });
    // Without storage it works for this visit.
    await this.#database
      .then((database) => changeStore(database, 'folders', (store) => store.put({ root, handle })))
      .catch(() => {});
    return mirror.folder;
  }

  /** The open folder that holds the path. @param {string} path */
  handleAround(path) {
    return this.#mirrors.find((mirror) => path.startsWith(mirror.root))?.handle;
  }

  /** Mirrors it if need be, with permission to write. @param {string} root */
  async reach(root) {
    const open = this.handleAround(root);
    const handle = open ?? (await this.#known()).find((known) => known.root === root)?.handle;
    if (!handle) throw new Refusal('The browser has forgotten that folder. Open it with File → Open Folder.');
    const permission = await handle.requestPermission({ mode: 'readwrite' }).catch(() => 'denied');
    if (permission !== 'granted')
      throw new Refusal(`The browser has no permission to use the folder ${handle.name}.`);
    if (!open) await this.#mirror({ root, handle });
  }

  get isWriting() {
    return this.#writing !== undefined;
  }

  /** It fails with a write that is still under way, since that may take its files along and give them up. */
  write() {
    const earlier = this.#writing;
    const writing = Promise.allSettled([earlier])
      .then(() => this.#pushAll())
      .then(() => earlier)
      .finally(() => {
        if (this.#writing === writing) this.#writing = undefined;
      });
    this.#writing = writing;
    return writing;
  }

  async #pushAll() {
    for (const mirror of this.#mirrors) {
      if (mirror.unwritten().length === 0) continue;
      // If it is refused, the writing says so.
      await this.reach(mirror.root).catch(() => {});
      await mirror.push();
    }
  }

  /** @returns {Promise<KnownFolder[]>} */
  #known() {
    return this.#database
      .then((database) => resultOf(database.transaction('folders').objectStore('folders').getAll()))
      .catch(() => []);
  }

  /** Two mirrors of one root would each take the other's files for the editor's. @param {KnownFolder} known */
  #mirror(known) {
    return this.#inTurn(
      async () => this.#mirrors.find(({ root }) => root === known.root) ?? this.#startMirror(known),
    );
  }

  /** @param {KnownFolder} known */
  async #startMirror({ root, handle }) {
    const mirror = new Mirror(this.#fs, root, handle);
    await mirror.pull().catch((error) => {
      if (error instanceof Refusal) throw error;
      const cause = error.name === 'NotFoundError' ? 'has been moved or removed' : 'cannot be read';
      throw new Refusal(`The folder ${handle.name} ${cause}.`);
    });
    this.#mirrors.push(mirror);
    this.#follow(mirror);
    return mirror;
  }

  /** A large folder is looked at less often. One that cannot be read stays as it was. @param {Mirror} mirror */
  async #follow(mirror) {
    for (let took = 0; ; ) {
      await new Promise((resolve) => setTimeout(resolve, Math.max(SHORTEST_PAUSE_MS, 4 * took)));
      const start = performance.now();
      if (!document.hidden) await mirror.pull().catch(() => {});
      took = performance.now() - start;
    }
  }
}
