// The browser's side of editor::Page. The other side is ../page_files.cpp.

import { blobInPieces } from './blobs.js';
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
 * The answer to a request, a drop or a pasted picture if it has no id, or a note for the user.
 * @typedef {{id?: number, paths?: string[], isPasted?: true, error?: string, note?: string}} News
 */

const SETTINGS_INTERVAL_MS = 500;
const PATIENCE_MS = 1000;
const DOWNLOAD_LIFE_MS = 60_000;

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
async function download(name, bytes) {
  const href = URL.createObjectURL(
    await blobInPieces(bytes.length, (start, end) => bytes.subarray(start, end)),
  );
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

/** A field takes only the text: a spreadsheet's cell comes with a picture of itself. @param {ClipboardEvent} event */
export function pastedFiles(event) {
  return event.target instanceof HTMLTextAreaElement ? [] : [...(event.clipboardData?.files ?? [])];
}

/**
 * @param {HTMLCanvasElement} canvas @param {Incoming} incoming
 * @param {(paths: Promise<string[]>, more?: News) => void} receive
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
    const files = pastedFiles(event);
    if (files.length === 0) return;
    event.preventDefault();
    // Browsers give that name to every picture that is no file.
    if (files.length === 1 && files[0].name === 'image.png')
      receive(incoming.pastePicture(files[0]), { isPasted: true });
    else receive(incoming.paste(files));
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
  let downloadsUnderWay = 0;

  /** @param {News} item */
  const tell = (item) => {
    news.push(item);
    wake();
  };
  /** @param {Promise<unknown>} work @param {News} [more] */
  const answer = (work, more) =>
    work.then(
      (paths) => tell({ ...more, paths: Array.isArray(paths) ? paths : [] }),
      (error) =>
        tell({
          ...more,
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
    write: () => folders.write(),
  };

  listenForFiles(canvas, incoming, (paths, more) => {
    const timer = setTimeout(() => tell({ note: 'Reading the files…' }), PATIENCE_MS);
    answer(
      paths.finally(() => clearTimeout(timer)),
      more,
    );
  });
  setInterval(storage.storeSettings, SETTINGS_INTERVAL_MS);
  addEventListener('beforeunload', (event) => {
    storage.storeSettings();
    if (hasUnsavedWork || downloadsUnderWay > 0 || folders.isWriting) event.preventDefault();
  });

  return {
    opensRealFolders: Boolean(window.showDirectoryPicker),
    /** @param {Request} request */
    ask: (request) => answer(verbs[request.verb](request), { id: request.id }),
    /** @param {boolean} asks */
    askBeforeLeaving: (asks) => {
      hasUnsavedWork = asks;
    },
    /** @type {typeof download} */
    download: (name, bytes) => {
      ++downloadsUnderWay;
      return download(name, bytes)
        .catch((error) => tell({ error: `${name} was not downloaded: ${error.message}` }))
        .finally(() => --downloadsUnderWay);
    },
    /** For scripts that drive the page. */
    whenStored: storage.whenStored,
    takeNews: () => news.shift(),
  };
}
