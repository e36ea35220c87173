// What the editor calls the browser's keys.

export const isMac = /^(Mac|iP)/.test(navigator.platform);

/** @type {Record<string, string>} */
const PLACES = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Semicolon: ';',
  Quote: "'",
  Backslash: '\\',
  IntlBackslash: '<',
  Comma: ',',
  Period: '.',
  Slash: '/',
};
for (const letter of 'ABCDEFGHIJKLMNOPQRSTUVWXYZ') PLACES[`Key${letter}`] = letter;
for (const digit of '0123456789') PLACES[`Digit${digit}`] = digit;

/** @type {Record<string, string>} */
const KEYPAD = {
  Add: '=',
  Subtract: '-',
  0: '0',
  Enter: 'Enter',
  Decimal: 'Keypad.',
  Multiply: 'Keypad*',
  Divide: 'Keypad/',
};

/** @type {Record<string, string>} */
const NAMES = { ' ': 'Space', Control: 'Ctrl', Meta: 'Ctrl', AltGraph: 'Alt' };

/**
 * As in kit::kPlaces, or empty.
 * @param {string} code
 */
export function placeOf(code) {
  return PLACES[code] ?? '';
}

/**
 * Of a key without a place.
 * @param {KeyboardEvent} event
 */
export function nameOf({ code, key }) {
  const onKeypad = code.match(/^Numpad(.+)/)?.[1];
  return onKeypad ? (KEYPAD[onKeypad] ?? `Keypad${onKeypad}`) : (NAMES[key] ?? key.replace(/^Arrow/, ''));
}

/**
 * @param {KeyboardEvent | MouseEvent} event
 * @returns {import('./events.js').Held}
 */
export function heldIn(event) {
  return {
    ctrl: event.ctrlKey,
    shift: event.shiftKey,
    alt: event.altKey && (isMac || !event.getModifierState('AltGraph')),
    altGraph: event.getModifierState('AltGraph'),
    meta: event.metaKey,
    numLock: event.getModifierState('NumLock'),
  };
}

/**
 * Tells the editor of the keyboard's layout. Only Chromium gives it whole; elsewhere each key is learned as it
 * is pressed, by the function that this gives.
 * @param {import('./events.js').Send} send
 */
export function followLayout(send) {
  const layout = Object.fromEntries(
    Object.values(PLACES).map((place) => [place, place.toLowerCase().charCodeAt(0)]),
  );
  const tell = () => send({ type: 'keyboard', layout, isMac });

  /**
   * Keys of other scripts than Latin go by their place, as on the desktop.
   * @param {string} code
   * @param {string} typed
   */
  function learn(code, typed) {
    const place = placeOf(code);
    if (!place || !/^[\p{Script=Latin}\p{Script=Common}]$/u.test(typed)) return false;
    const before = layout[place];
    layout[place] = typed.toLowerCase().charCodeAt(0);
    return layout[place] !== before;
  }

  tell();
  // It is refused within another site's frame.
  navigator.keyboard?.getLayoutMap().then(
    (map) => {
      for (const [code, typed] of map) learn(code, typed);
      tell();
    },
    () => {},
  );
  return (/** @type {KeyboardEvent} */ event) => {
    const isAltered =
      event.altKey || event.getModifierState('AltGraph') || (event.shiftKey && !/\p{L}/u.test(event.key));
    if (!isAltered && learn(event.code, event.key)) tell();
  };
}
