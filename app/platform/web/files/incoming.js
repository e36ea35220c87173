// Drops, pastes and the browser's dialogs. Each gives inner paths: of a mirror where it can, and else of copies.

import {
  filesAt,
  folderOfMount,
  isPassedOver,
  limitFor,
  newRoot,
  PAGE_FOLDER,
  putFile,
  Refusal,
} from './mounts.js';

/** @typedef {{file: File | null, entry?: FileSystemEntry | null, handle?: FileSystemHandle | null}} Given */
/** @typedef {{path: string, file: File}} Named by its way from the folder that was given */

/** What several files are called together, such as "hero" for hero_idle.png and hero_run.png. @param {File[]} files */
function commonName(files) {
  const stems = files.map((file) => file.name.replace(/\.[^.]*$/, ''));
  let common = [...stems[0]];
  while (!stems.every((stem) => stem.startsWith(common.join('')))) common = common.slice(0, -1);
  const isWhole = stems.includes(common.join(''));
  const name = isWhole ? common.join('') : common.join('').replace(/[\s_.-]*[^\s_.-]*$/, '');
  return name.replace(/^\.+/, '') || 'Sprites';
}

/**
 * @param {FileSystemEntry} folder
 * @param {string} above its way from the folder that was given, with a slash
 * @param {(size: number) => void} count
 */
async function filesUnder(folder, above, count) {
  /** @type {Named[]} */
  const files = [];
  const reader = /** @type {FileSystemDirectoryEntry} */ (folder).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return files;
    for (const entry of some.filter(({ name }) => !isPassedOver(name))) {
      if (entry.isDirectory) {
        files.push(...(await filesUnder(entry, `${above}${entry.name}/`, count)));
        continue;
      }
      /** @type {File} */
      const file = await new Promise((resolve, reject) =>
        /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
      );
      count(file.size);
      files.push({ path: above + entry.name, file });
    }
  }
}

/** @param {{multiple?: boolean, accept?: string, webkitdirectory?: boolean}} settings @returns {Promise<File[]>} */
function askWithInput(settings) {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true }, settings);
    const answer = () => {
      input.remove();
      resolve([...(input.files ?? [])]);
    };
    for (const type of ['change', 'cancel']) input.addEventListener(type, answer);
    document.body.append(input);
    input.click();
  });
}

/** @param {Error} error */
function nothingIfCancelled(error) {
  if (error.name === 'AbortError') return null;
  throw new Refusal('The browser did not show its dialog. Try again, or drop the files on the page.');
}

export class Incoming {
  #fs;
  #folders;

  /** @param {import("./mounts.js").InnerFs} fs @param {import("./real_folders.js").RealFolders} folders */
  constructor(fs, folders) {
    this.#fs = fs;
    this.#folders = folders;
  }

  /** The browser empties the transfer once its event is over, so all is asked for at once. @param {DataTransfer} transfer */
  async drop(transfer) {
    const items = [...transfer.items].filter((item) => item.kind === 'file');
    const given = items.map(async (item) => ({
      file: item.getAsFile(),
      entry: item.webkitGetAsEntry(),
      handle: await item.getAsFileSystemHandle?.().catch(() => null),
    }));
    return this.#take(await Promise.all(given));
  }

  /** @param {File[]} files */
  paste(files) {
    return this.#take(files.map((file) => ({ file })));
  }

  /** Under the name of an earlier one, it would be taken for a new version of that. @param {File} picture */
  pastePicture(picture) {
    const taken = new Set(filesAt(this.#fs, PAGE_FOLDER).map((path) => path.split('/').pop()));
    let name = 'pasted.png';
    for (let number = 2; taken.has(name); ++number) name = `pasted_${number}.png`;
    return this.paste([new File([picture], name)]);
  }

  /** @param {string} start @param {string[]} extensions @param {boolean} multiple */
  async pickFiles(start, extensions, multiple) {
    // Only this dialog tells whether a file lies in a folder that is open.
    const startIn = this.#folders.handleAround(start);
    if (!startIn || !window.showOpenFilePicker)
      return this.#take(
        (await askWithInput({ multiple, accept: extensions.join() })).map((file) => ({ file })),
      );
    const types = extensions.length > 0 ? [{ accept: { 'application/x-flipsheet': extensions } }] : [];
    const handles = await window.showOpenFilePicker({ multiple, types, startIn }).catch(nothingIfCancelled);
    return this.#take(
      await Promise.all((handles ?? []).map(async (handle) => ({ handle, file: await handle.getFile() }))),
    );
  }

  /** @param {string} start */
  async pickFolder(start) {
    if (window.showDirectoryPicker) {
      const startIn = this.#folders.handleAround(start);
      const handle = await window
        .showDirectoryPicker({ mode: 'readwrite', startIn })
        .catch(nothingIfCancelled);
      return handle ? [await this.#folders.open(handle)] : [];
    }
    const files = await askWithInput({ webkitdirectory: true });
    if (files.length === 0) return [];
    /** @type {Named[]} */
    const named = [];
    for (const file of files) {
      const names = file.webkitRelativePath.split('/').slice(1);
      if (!names.some(isPassedOver)) named.push({ path: names.join('/'), file });
    }
    return [await this.#copy('copy', files[0].webkitRelativePath.split('/')[0], named)];
  }

  /** @param {Given[]} given */
  async #take(given) {
    const paths = [];
    const loose = [];
    for (const { file, entry, handle } of given) {
      const found = handle && (await this.#folders.find(handle));
      if (found) paths.push(found);
      else if (handle?.kind === 'directory')
        paths.push(await this.#folders.open(/** @type {FileSystemDirectoryHandle} */ (handle)));
      else if (entry?.isDirectory)
        paths.push(
          await this.#copy(
            'copy',
            entry.name,
            await filesUnder(entry, '', limitFor(`The folder ${entry.name}`)),
          ),
        );
      else if (file) loose.push(file);
    }
    if (loose.length === 0) return paths;
    const names = loose.map(({ name }) => name).sort();
    const twice = names.find((name, index) => name === names[index + 1]);
    if (twice)
      throw new Refusal(
        `Two of the files are called ${twice}. Rename one, or drop the folder that holds both.`,
      );
    const folder = await this.#copy(
      'loose',
      commonName(loose),
      loose.map((file) => ({ path: file.name, file })),
    );
    return [...paths, ...loose.map((file) => `${folder}/${file.name}`)];
  }

  /**
   * Gives the new mount's folder.
   * @param {"copy" | "loose"} kind @param {string} name
   * @param {Named[]} files
   */
  async #copy(kind, name, files) {
    const count = limitFor(
      kind === 'copy'
        ? `The folder ${name}`
        : files.length === 1
          ? files[0].path
          : `The set of ${files.length} files`,
    );
    for (const { file } of files) count(file.size);
    const folder = folderOfMount(newRoot(kind), name);
    this.#fs.mkdirTree(folder);
    for (const { path, file } of files) {
      const bytes = await file.arrayBuffer().catch(() => {
        throw new Refusal(
          `${path} cannot be read: it has changed, or is too large for the browser's memory.`,
        );
      });
      putFile(this.#fs, `${folder}/${path}`, new Uint8Array(bytes), file.lastModified);
    }
    return folder;
  }
}
