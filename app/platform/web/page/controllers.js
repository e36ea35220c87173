// Game controllers for the stage, all as one. Their buttons are in the Gamepad API's standard order.
const DEAD_ZONE = 0.35;
const ACTION_BUTTONS = 6;
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
const POLL_MS = 8;

/**
 * The nearest of eight, by the pad or else the stick.
 * @param {Gamepad} pad
 */
function directionOf(pad) {
  const held = (/** @type {number} */ button) => Number(pad.buttons[button]?.pressed ?? false);
  const byPad = [held(RIGHT) - held(LEFT), held(DOWN) - held(UP)];
  const stick = [pad.axes[0] ?? 0, pad.axes[1] ?? 0];
  const length = Math.hypot(...stick);
  if (byPad.some(Boolean) || length < DEAD_ZONE) return byPad;
  return stick.map((part) => (Math.abs(part) > length * Math.sin(Math.PI / 8) ? Math.sign(part) : 0));
}

/**
 * A browser tells of a controller once a button of it is pressed, and of nothing after that.
 * @param {import('./events.js').Send} send
 */
export function pollControllers(send) {
  let timer = 0;
  let before = '';
  function poll() {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const [x, y] = pads.map(directionOf).find((direction) => direction.some(Boolean)) ?? [0, 0];
    let buttons = 0;
    for (let button = 0; button < ACTION_BUTTONS; ++button)
      if (pads.some((pad) => pad.buttons[button]?.pressed)) buttons |= 1 << button;
    const state = { name: pads.at(-1)?.id.replace(/ *\(.*\)$/, '') ?? '', x, y, buttons };
    if (JSON.stringify(state) !== before) send({ type: 'controller', ...state });
    before = JSON.stringify(state);
    clearTimeout(timer);
    if (pads.length > 0) timer = setTimeout(poll, POLL_MS);
  }
  addEventListener('gamepadconnected', poll);
}
