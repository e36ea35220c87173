// Starts the editor, and joins it to the page.
import { startFiles } from '../files/files.js';
import { showMessage, showProgress, uncover } from './cover.js';
import { pollControllers } from './controllers.js';
import { listenToKeys } from './keys.js';
import { startLoop } from './loop.js';
import { EditorModule } from './module.js';
import { listenToPointer } from './pointer.js';
import { Renderer } from './renderer.js';
import { fetchSamples, mayNeedSamples } from './samples.js';
import { soundCalls } from './sound.js';
import { textCalls } from './text.js';

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('editor'));
const typing = /** @type {HTMLTextAreaElement} */ (document.getElementById('typing'));

/** @param {unknown} error */
function showCrash(error) {
  console.error(error);
  showMessage(
    'Flipsheet has stopped, perhaps for lack of memory. Reload the page to go on with the work that it has kept.',
  );
}

/** @param {WebGL2RenderingContext} gl */
async function start(gl) {
  const editor = new EditorModule();
  const renderer = new Renderer(gl);
  /** @type {ReturnType<typeof listenToKeys>} */
  let keys;
  await editor.load(showProgress, {
    ...renderer.calls(editor),
    ...soundCalls(editor),
    ...textCalls(editor),
    pageSetCursor: (name) => {
      canvas.style.cursor = editor.textAt(name);
    },
    pageSetTitle: (title) => {
      if (document.title !== editor.textAt(title)) document.title = editor.textAt(title);
    },
    pageFollowCaret: (field, x, y, height) => keys.followCaret(field, x, y, height),
    pageWriteClipboard: (text) => keys.copy(editor.textAt(text)),
  });

  let wake = () => {};
  editor.emscripten.files = await startFiles({ FS: editor.emscripten.FS, canvas, wake: () => wake() });
  const { FS } = editor.emscripten;
  const samples = mayNeedSamples(FS) ? fetchSamples(FS) : undefined;
  await samples;
  async function onFirstFrame() {
    uncover();
    await (samples ?? fetchSamples(FS));
    // The site's files are fetched by now, so that it finds them in the browser's cache.
    navigator.serviceWorker?.register('service-worker.js').catch(() => {});
  }
  const loop = startLoop(editor, canvas, { onFirstFrame, onCrash: showCrash });
  wake = loop.wake;
  keys = listenToKeys(canvas, typing, loop.send);
  listenToPointer(canvas, loop.send);
  pollControllers(loop.send);
  canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
  canvas.addEventListener('webglcontextrestored', () => {
    renderer.setUp();
    loop.send({ type: 'restored' });
  });

  // For scripts that drive the page, as FLIPSHEET_WIDGET_MAP is on the desktop.
  Object.assign(globalThis, {
    flipsheet: {
      module: editor.emscripten,
      widgetMap: loop.widgetMap,
      state: loop.state,
      redraw: () => loop.send({ type: 'changed' }),
    },
  });
}

const context = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
if (context) {
  start(context).catch((error) => {
    console.error(error);
    showMessage(
      error instanceof WebAssembly.CompileError
        ? 'This browser is too old for Flipsheet. Update it, or try another.'
        : 'Flipsheet could not be loaded. Check the connection, and reload the page.',
    );
  });
} else {
  showMessage(
    'Flipsheet needs WebGL 2, which this browser lacks or has turned off. ' +
      'Turn on graphics acceleration in its settings, or try another browser.',
  );
}
