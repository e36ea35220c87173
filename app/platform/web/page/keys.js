// Keys, typed text, input methods and the clipboard's text.
import { pastedFiles } from '../files/files.js';
import { followLayout, heldIn, isMac, nameOf, placeOf } from './key_names.js';

// A browser with nothing to paste may send no event.
const PASTE_PATIENCE_MS = 150;

/** @param {KeyboardEvent} event */
function typedBy(event) {
  // Ctrl with Alt types as AltGr does. On a Mac, Option types by itself.
  const isShortcut = event.metaKey || (isMac ? event.ctrlKey : event.ctrlKey !== event.altKey);
  return [...event.key].length === 1 && (!isShortcut || event.getModifierState('AltGraph')) ? event.key : '';
}

/**
 * The canvas has the focus, so that no input method swallows shortcuts. While a field is typed in, `typing` has.
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLTextAreaElement} typing
 * @param {import('./events.js').Send} send
 */
export function listenToKeys(canvas, typing, send) {
  const learnKey = followLayout(send);
  /** @type {Set<string>} */
  const down = new Set();
  /** @type {KeyboardEvent | undefined} Ctrl+V, which waits for the clipboard's text */
  let pasting;
  let field = 0;
  let isComposing = false;

  /** @param {KeyboardEvent} event */
  function press(event) {
    const { code, repeat: repeats } = event;
    down.add(code);
    return send({
      type: 'keydown',
      code,
      place: placeOf(code),
      name: nameOf(event),
      repeats,
      held: heldIn(event),
    });
  }

  function pressPaste() {
    if (pasting) press(pasting);
    pasting = undefined;
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    pressPaste();
    if (event.isComposing || event.keyCode === 229) return;
    learnKey(event);
    const withCommand = (isMac ? event.metaKey : event.ctrlKey) && !event.altKey && !event.shiftKey;
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : placeOf(event.code);
    if (withCommand && letter === 'V') {
      pasting = event;
      setTimeout(pressPaste, PASTE_PATIENCE_MS);
      return;
    }
    const isClipboardKey = withCommand && 'ACXYZ'.includes(letter || ' ');
    // Else a picture that was copied earlier would be pasted in place of these frames.
    if (withCommand && field === 0 && (letter === 'C' || letter === 'X')) copy('Copied in Flipsheet');
    // A dead key goes on to the input method.
    if (event.key === 'Dead' && field !== 0) return;
    const typed = typedBy(event);
    if (press(event) || isClipboardKey || (typed && field !== 0)) event.preventDefault();
    if (typed) send({ type: 'text', text: typed });
  }

  /** @param {KeyboardEvent} event */
  function onKeyUp(event) {
    pressPaste();
    // A Mac does not tell of keys that go up while Cmd is down.
    for (const code of event.key === 'Meta' ? new Set([...down, event.code]) : [event.code]) {
      down.delete(code);
      send({ type: 'keyup', code, held: heldIn(event) });
    }
    // Or the browser's menu would take the keys.
    if (event.key === 'Alt') event.preventDefault();
  }

  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    event.preventDefault();
    const data = event.clipboardData;
    // The browser's own Edit menu pastes without a key.
    pasting ??= new KeyboardEvent('keydown', { key: 'V', [isMac ? 'metaKey' : 'ctrlKey']: true });
    if (!data || pastedFiles(event).length > 0) pasting = undefined;
    else send({ type: 'paste', text: data.getData('text/plain') });
    const isByMenu = pasting?.isTrusted === false;
    pressPaste();
    if (isByMenu) onKeyUp(new KeyboardEvent('keyup'));
  }

  /** @param {string} text */
  function copy(text) {
    // A page that came by plain HTTP has no clipboard.
    navigator.clipboard?.writeText(text).catch(() => {});
  }

  /** @param {string} text */
  function enter(text) {
    send({ type: 'text', text });
    typing.value = '';
  }

  function takeFocus() {
    (field === 0 ? canvas : typing).focus({ preventScroll: true });
  }

  for (const element of /** @type {HTMLElement[]} */ ([canvas, typing])) {
    element.addEventListener('keydown', onKeyDown);
    element.addEventListener('keyup', onKeyUp);
  }
  addEventListener('paste', onPaste);
  addEventListener('blur', () => {
    down.clear();
    send({ type: 'blur' });
  });
  canvas.addEventListener('mousedown', (event) => {
    event.preventDefault();
    takeFocus();
  });
  typing.addEventListener('compositionstart', () => {
    isComposing = true;
  });
  typing.addEventListener(
    'compositionupdate',
    (event) => isComposing && send({ type: 'compose', text: event.data }),
  );
  typing.addEventListener('compositionend', (event) => {
    if (isComposing) enter(event.data);
    isComposing = false;
  });
  // From an emoji picker, dictation or a keyboard on the screen.
  typing.addEventListener('input', () => !isComposing && typing.value && enter(typing.value));
  takeFocus();

  return {
    copy,
    /**
     * @param {number} now the field that is typed in, or 0
     * @param {number} x
     * @param {number} y
     * @param {number} height
     */
    followCaret(now, x, y, height) {
      const css = (/** @type {number} */ pixels) => `${pixels / devicePixelRatio}px`;
      if (now !== 0) Object.assign(typing.style, { left: css(x), top: css(y), height: css(height) });
      if (now === field) return;
      field = now;
      // A composition must not go on in the next field.
      isComposing = false;
      typing.value = '';
      takeFocus();
    },
  };
}
