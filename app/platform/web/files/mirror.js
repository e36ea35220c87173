// A real folder, and its copy in the inner file system, where the editor reads and writes without waiting.

import {
  filesAt,
  folderOfMount,
  isPassedOver,
  limitFor,
  newQueue,
  putFile,
  Refusal,
  stampOf,
} from './mounts.js';

/** @typedef {import("./mounts.js").InnerFs} InnerFs */

/** @param {File} file */
const versionOf = (file) => `${file.size} ${file.lastModified}`;

/** @type {Record<string, string>} */
const CAUSES = {
  QuotaExceededError: 'there is no room on the disk',
  NotAllowedError: 'the browser does not allow it',
  NotFoundError: 'its folder is gone',
  NoModificationAllowedError: 'it is read-only, or another program has it open',
  TypeError: 'the browser does not allow a file of that name',
};

// Bought packs often hold some, and browsers refuse to write them.
const SHORTCUT = /\.(url|lnk|scf)$/i;

export class Mirror {
  /** Each file as it last was on both sides. @type {Map<string, {real: string, inner: string}>} */
  #known = new Map();
  /** @type {Set<string>} */
  #folders = new Set();
  #inTurn = newQueue();

  /** @param {InnerFs} fs @param {string} root @param {FileSystemDirectoryHandle} handle */
  constructor(fs, root, handle) {
    this.fs = fs;
    this.root = root;
    this.handle = handle;
    this.folder = folderOfMount(root, handle.name);
  }

  /** Takes what has changed in the real folder. */
  pull() {
    return this.#inTurn(async () => {
      const { fs } = this;
      const { files, folders } = await this.#list();
      for (const folder of folders) if (!this.#folders.has(folder)) fs.mkdirTree(folder);
      for (const [path, file] of files) {
        if (!file || (this.#known.get(path)?.real === versionOf(file) && stampOf(fs, path))) continue;
        // One that is being written cannot be read, and has its turn next time.
        const bytes = await file.arrayBuffer().catch(() => null);
        if (!bytes || this.#isUnwritten(path)) continue;
        putFile(fs, path, new Uint8Array(bytes), file.lastModified);
        this.#known.set(path, { real: versionOf(file), inner: stampOf(fs, path) });
      }
      for (const path of this.#known.keys()) {
        if (files.has(path)) continue;
        if (stampOf(fs, path) && !this.#isUnwritten(path)) fs.unlink(path);
        this.#known.delete(path);
      }
      for (const folder of [...this.#folders].sort().reverse())
        if (!folders.has(folder) && stampOf(fs, folder) && fs.readdir(folder).length === 2) fs.rmdir(folder);
      this.#folders = folders;
    });
  }

  /** The editor's changes, in the order in which it made them. */
  unwritten() {
    return filesAt(this.fs, this.folder)
      .filter((path) => this.#isUnwritten(path) && !SHORTCUT.test(path))
      .sort((one, other) => this.fs.stat(one).ino - this.fs.stat(other).ino);
  }

  /**
   * Writes them. The browser holds each back until it is closed, so none shows before all are whole.
   * After a failure all are given up, or the one at fault would fail every later write too.
   */
  push() {
    return this.#inTurn(async () => {
      const paths = this.unwritten();
      /** @type {(() => Promise<unknown>)[]} */
      const undoings = [];
      let current = '';
      try {
        for (current of paths)
          if (current.includes('/.', this.folder.length))
            throw new Error('in a browser, no name may begin with a dot, which makes it hidden');
        const opened = [];
        for (current of paths) opened.push(await this.#startWriting(current, undoings));
        for (const { path, inner, handle, stream } of opened) {
          current = path;
          await stream.close();
          this.#known.set(path, { real: versionOf(await handle.getFile()), inner });
        }
      } catch (error) {
        for (const undo of undoings.reverse()) await undo().catch(() => {});
        for (const path of paths) this.#giveUp(path);
        const { name, message } = /** @type {Error} */ (error);
        const shown = current.slice(this.folder.lastIndexOf('/') + 1);
        throw new Refusal(`${shown} cannot be written: ${CAUSES[name] ?? message}.`);
      }
    });
  }

  /** @param {string} path */
  #isUnwritten(path) {
    const inner = stampOf(this.fs, path);
    return inner !== '' && inner !== this.#known.get(path)?.inner;
  }

  /**
   * The next pull brings back the real file. Until then there is none: the editor would not write again what a
   * file holds already, and call that saved.
   * @param {string} path
   */
  #giveUp(path) {
    if (this.#isUnwritten(path)) this.fs.unlink(path);
  }

  /** A file that cannot be read is there, but null. */
  async #list() {
    /** @type {Map<string, File | null>} */
    const files = new Map();
    /** @type {Set<string>} */
    const folders = new Set();
    const count = limitFor(`The folder ${this.handle.name}`);
    /** @param {FileSystemDirectoryHandle} folder @param {string} path */
    const visit = async (folder, path) => {
      folders.add(path);
      for await (const [name, entry] of folder.entries()) {
        if (isPassedOver(name)) continue;
        if (entry instanceof FileSystemDirectoryHandle) {
          await visit(entry, `${path}/${name}`);
        } else if (entry instanceof FileSystemFileHandle) {
          const file = await entry.getFile().catch(() => null);
          count(file?.size ?? 0);
          files.set(`${path}/${name}`, file);
        }
      }
    };
    await visit(this.handle, this.folder);
    return { files, folders };
  }

  /** @param {string} path @param {(() => Promise<unknown>)[]} undoings */
  async #startWriting(path, undoings) {
    const inner = stampOf(this.fs, path);
    const bytes = this.fs.readFile(path);
    const names = path.slice(this.folder.length + 1).split('/');
    const name = names.pop() ?? '';
    let folder = this.handle;
    for (const step of names) folder = await folder.getDirectoryHandle(step, { create: true });
    const present = await folder.getFileHandle(name).catch(() => null);
    if (present && versionOf(await present.getFile()) !== this.#known.get(path)?.real)
      throw new Error('another program has just changed it');
    const handle = present ?? (await folder.getFileHandle(name, { create: true }));
    if (!present) undoings.push(async () => this.#known.has(path) || folder.removeEntry(name));
    const stream = await handle.createWritable();
    undoings.push(() => stream.abort());
    await stream.write(bytes);
    return { path, inner, handle, stream };
  }
}
