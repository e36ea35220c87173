// The mouse, a pen or a finger, and a trackpad's swipes and pinches.
import { heldIn, isMac } from './key_names.js';

// kit::Button by the browser's numbers, and the bits of `buttons` in the order of kit::Button.
const BUTTONS = [0, 2, 1];
const BUTTON_BITS = [1, 2, 4];
// kit::WheelSource and kit::kWheelNotch.
const [WHEEL, SWIPE, PINCH] = [0, 1, 2];
const SWIPE_PER_NOTCH = 52;
// Browsers tell of a pinch as a wheel with Ctrl, of 100 times the logarithm of its scale.
const PINCH_PER_NOTCH = 25;
const SWIPE_GAP_MS = 150;
const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_REACH = 4;
const NOWHERE = { x: -1e6, y: -1e6 };

/**
 * No browser says which it is. A wheel goes by lines, or in steps of 120 of the old `wheelDelta`.
 * @param {WheelEvent} event
 */
function notchesOf(event) {
  if (event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL) {
    const notches = (/** @type {number} */ lines) =>
      Math.sign(lines) * Math.max(Math.round(Math.abs(lines) / 6), 1);
    return { x: notches(event.deltaX), y: -notches(event.deltaY) };
  }
  const { wheelDeltaX: x = 1, wheelDeltaY: y = 1 } = event;
  // Chromium divides them by the zoom.
  const steps = [1, devicePixelRatio].map((zoom) => ((x + y) * zoom) / 120);
  const whole = steps.find((count) => Math.abs(count) > 0.9 && Math.abs(count - Math.round(count)) < 0.03);
  if (whole === undefined || (x !== 0 && y !== 0)) return undefined;
  return x === 0 ? { x: 0, y: Math.round(whole) } : { x: -Math.round(whole), y: 0 };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import('./events.js').Send} send
 */
function listenToWheel(canvas, send) {
  let lastSwipe = -Infinity;
  let lastScale = 1;
  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const held = heldIn(event);
      const notches = event.timeStamp - lastSwipe > SWIPE_GAP_MS ? notchesOf(event) : undefined;
      if (notches) {
        send({ type: 'wheel', ...notches, source: WHEEL, held });
        return;
      }
      lastSwipe = event.timeStamp;
      if (event.ctrlKey || event.metaKey) {
        const y = Math.min(Math.max(-event.deltaY / PINCH_PER_NOTCH, -1), 1);
        send({ type: 'wheel', x: 0, y, source: PINCH, held: { ...held, ctrl: false } });
      } else {
        send({
          type: 'wheel',
          x: event.deltaX / SWIPE_PER_NOTCH,
          y: -event.deltaY / SWIPE_PER_NOTCH,
          source: SWIPE,
          held,
        });
      }
    },
    { passive: false },
  );
  // Safari's own pinch.
  for (const type of ['gesturestart', 'gesturechange'])
    canvas.addEventListener(type, (event) => {
      event.preventDefault();
      const gesture = /** @type {MouseEvent & {scale: number}} */ (event);
      const y = type === 'gesturestart' ? 0 : (100 * Math.log(gesture.scale / lastScale)) / PINCH_PER_NOTCH;
      lastScale = gesture.scale;
      send({ type: 'wheel', x: 0, y, source: PINCH, held: heldIn(new MouseEvent(type)) });
    });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import('./events.js').Send} send
 */
export function listenToPointer(canvas, send) {
  /** @type {Map<number, number>} the editor's button, by the one that is down */
  const down = new Map();
  let last = { time: -Infinity, x: 0, y: 0, button: 0, clicks: 0 };
  let place = { ...NOWHERE, held: heldIn(new MouseEvent('none')) };

  /** @param {MouseEvent} event */
  function placeOf(event) {
    const scale = canvas.width / canvas.getBoundingClientRect().width;
    return {
      x: Math.floor(event.clientX * scale),
      y: Math.floor(event.clientY * scale),
      held: heldIn(event),
    };
  }

  /**
   * @param {PointerEvent} event
   * @param {number} pressed
   */
  function press(event, pressed) {
    const button = isMac && event.ctrlKey && pressed === 0 ? 1 : pressed;
    const repeats =
      button === last.button &&
      event.timeStamp - last.time < DOUBLE_CLICK_MS &&
      Math.hypot(event.clientX - last.x, event.clientY - last.y) <= DOUBLE_CLICK_REACH;
    last = {
      time: event.timeStamp,
      x: event.clientX,
      y: event.clientY,
      button,
      clicks: repeats ? last.clicks + 1 : 1,
    };
    down.set(pressed, button);
    canvas.setPointerCapture(event.pointerId);
    send({ type: 'press', ...placeOf(event), button, clicks: last.clicks });
  }

  // A second button comes as a move, and a release may get lost under the browser's own menu or dialog.
  /** @param {PointerEvent} event */
  function follow(event) {
    if (!event.isPrimary) return;
    // A cancelled touch tells of no place.
    if (event.type !== 'pointercancel') place = placeOf(event);
    send({ type: 'move', ...place });
    for (const [pressed, button] of down) {
      if (event.buttons & BUTTON_BITS[pressed]) continue;
      down.delete(pressed);
      send({ type: 'release', ...place, button });
    }
    const changed = BUTTONS[event.button];
    if (event.buttons & BUTTON_BITS[changed] && !down.has(changed)) press(event, changed);
  }

  for (const type of /** @type {const} */ (['pointerdown', 'pointermove', 'pointerup', 'pointercancel']))
    canvas.addEventListener(type, follow);
  canvas.addEventListener('pointerleave', (event) => {
    if (down.size === 0) send({ type: 'move', ...NOWHERE, held: heldIn(event) });
  });
  // On Linux, letting go of the middle button would paste.
  for (const type of ['contextmenu', 'mouseup', 'auxclick'])
    canvas.addEventListener(type, (event) => event.preventDefault());
  listenToWheel(canvas, send);
}
