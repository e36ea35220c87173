// Decides when the editor takes a turn: it draws only while something moves, and works between frames.

// PageLoop::Wants, and DiskWatch::kInterval.
const FRAME = 1;
const WORK = 2;
const IDLE_MS = 250;

/**
 * Tells of the canvas's size in the screen's own pixels, whenever it or the zoom changes.
 * @param {HTMLCanvasElement} canvas
 * @param {(width: number, height: number) => void} onSize
 */
function watchSize(canvas, onSize) {
  /** @type {ResizeObserverSize | undefined} */
  let exact;
  const measure = () => {
    const box = canvas.getBoundingClientRect();
    // Only the observer knows how a fraction of a pixel is rounded. Safari's does not tell.
    const side = (/** @type {number} */ length, told = 0) =>
      Math.max(
        Math.abs(told - length * devicePixelRatio) <= 1.5 ? told : Math.round(length * devicePixelRatio),
        1,
      );
    onSize(side(box.width, exact?.inlineSize), side(box.height, exact?.blockSize));
  };
  const hasExactSize = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
  new ResizeObserver(([entry]) => {
    exact = entry.devicePixelContentBoxSize?.[0];
    measure();
  }).observe(canvas, { box: hasExactSize ? 'device-pixel-content-box' : 'content-box' });
  const watchDensity = () => {
    measure();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchDensity, {
      once: true,
    });
  };
  watchDensity();
}

/**
 * @param {import('./module.js').EditorModule} editor
 * @param {HTMLCanvasElement} canvas
 * @param {{onFirstFrame: () => void, onCrash: (error: unknown) => void}} hooks
 */
export function startLoop(editor, canvas, { onFirstFrame, onCrash }) {
  const state = { frames: 0, isFrameDue: false, isWorkDue: false, hasCrashed: false };
  let size = { width: 1, height: 1 };
  let idleTimer = 0;
  // Unlike a timer's, its messages are not held back.
  const channel = new MessageChannel();

  /** @param {unknown} error */
  function crash(error) {
    state.hasCrashed = true;
    onCrash(error);
  }

  /** @param {number} wants */
  function plan(wants) {
    if (wants & FRAME && !state.isFrameDue) requestAnimationFrame(() => take(draw));
    if (wants & WORK && !state.isWorkDue) channel.port2.postMessage(null);
    state.isFrameDue ||= (wants & FRAME) !== 0;
    state.isWorkDue ||= (wants & WORK) !== 0;
  }

  /** @param {() => Promise<number>} turn */
  function take(turn) {
    if (state.hasCrashed) return;
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => plan(WORK), IDLE_MS);
    turn().then(plan, crash);
  }

  async function draw() {
    state.isFrameDue = false;
    // This clears the canvas, so it waits for a frame.
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    const wants = await editor.draw(size.width, size.height, devicePixelRatio);
    if (++state.frames === 1) onFirstFrame();
    return wants;
  }

  channel.port1.onmessage = () => {
    state.isWorkDue = false;
    take(() => editor.work());
  };

  /** @type {import('./events.js').Send} */
  function send(event) {
    if (state.hasCrashed) return false;
    plan(FRAME);
    try {
      return editor.answer(event);
    } catch (error) {
      crash(error);
      return false;
    }
  }

  watchSize(canvas, (width, height) => {
    size = { width, height };
    send({ type: 'changed' });
  });
  plan(WORK);
  return {
    send,
    state,
    wake: () => plan(WORK),
    widgetMap() {
      plan(WORK);
      return editor.widgetMap();
    },
  };
}
