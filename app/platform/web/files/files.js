// The browser's side of editor::Page. The other side is ../page_files.cpp.

import { openDatabase } from './database.js';
import { Incoming } from './incoming.js';
import { Refusal } from './mounts.js';
import { RealFolders } from './real_folders.js';
import { openStorage } from './storage.js';

/**
 * @typedef {object} Request
 * @property {number} id
 * @property {"pickFile" | "pickFiles" | "pickFolder" | "reach" | "write" | "store"} verb
 * @property {string[]} paths
 * @property {string[]} extensions
 */

/**
 * The answer to a request, a drop if it has no id, or a note for the user.
 * @typedef {{id?: number, paths?: string[], error?: string, note?: string}} News
 */

const SETTINGS_INTERVAL_MS = 500;
const PATIENCE_MS = 1000;
const DOWNLOAD_LIFE_MS = 60_000;

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

/**
 * @param {HTMLCanvasElement} canvas @param {Incoming} incoming
 * @param {(paths: Promise<string[]>) => void} receive
 */
function listenForFiles(canvas, incoming, receive) {
  addEventListener('dragover', (event) => {
    event.preventDefault();
    if (event.dataTransfer)
      event.dataTransfer.dropEffect = event.dataTransfer.types.includes('Files') ? 'copy' : 'none';
  });
  addEventListener('drop', (event) => {
    event.preventDefault();
    // The pointer does not move during a drag, and a sound goes to the frame under it.
    const { clientX, clientY } = event;
    canvas.dispatchEvent(
      new PointerEvent('pointermove', { clientX, clientY, bubbles: true, isPrimary: true }),
    );
    if (event.dataTransfer) receive(incoming.drop(event.dataTransfer));
  });
  addEventListener('paste', (event) => {
    const files = [...(event.clipboardData?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    receive(incoming.paste(files));
  });
}

/**
 * Resolves once the stored work is in the inner file system. `wake` has the editor look for news soon.
 * @param {{FS: import("./mounts.js").InnerFs, canvas: HTMLCanvasElement, wake: () => void}} page
 */
export async function startFiles({ FS, canvas, wake }) {
  const database = openDatabase();
  const storage = await openStorage(FS, database);
  const folders = new RealFolders(FS, database);
  const incoming = new Incoming(FS, folders);
  /** @type {News[]} */
  const news = [];
  let hasUnsavedWork = false;
  let writes = 0;

  /** @param {News} item */
  const tell = (item) => {
    news.push(item);
    wake();
  };
  /** @param {Promise<unknown>} work @param {number} [id] */
  const answer = (work, id) =>
    work.then(
      (paths) => tell({ id, paths: Array.isArray(paths) ? paths : [] }),
      (error) =>
        tell({
          id,
          error: error instanceof Refusal ? error.message : `The browser failed: ${error.message}`,
        }),
    );
  /** @type {Record<Request["verb"], (request: Request) => Promise<unknown>>} */
  const verbs = {
    pickFile: ({ paths, extensions }) => incoming.pickFiles(paths[0], extensions, false),
    pickFiles: ({ paths, extensions }) => incoming.pickFiles(paths[0], extensions, true),
    pickFolder: ({ paths }) => incoming.pickFolder(paths[0]),
    reach: ({ paths }) => folders.reach(paths[0]),
    store: ({ paths }) => storage.storeWork(paths),
    write: () => {
      writes += 1;
      return folders.write().finally(() => {
        writes -= 1;
      });
    },
  };

  listenForFiles(canvas, incoming, (paths) => {
    const timer = setTimeout(() => tell({ note: 'Reading the files…' }), PATIENCE_MS);
    answer(paths.finally(() => clearTimeout(timer)));
  });
  setInterval(storage.storeSettings, SETTINGS_INTERVAL_MS);
  addEventListener('beforeunload', (event) => {
    storage.storeSettings();
    if (hasUnsavedWork || writes > 0) event.preventDefault();
  });

  return {
    opensRealFolders: Boolean(window.showDirectoryPicker),
    /** @param {Request} request */
    ask: (request) => answer(verbs[request.verb](request), request.id),
    /** @param {boolean} asks */
    askBeforeLeaving: (asks) => {
      hasUnsavedWork = asks;
    },
    download,
    takeNews: () => news.shift(),
  };
}
