// The browser shapes and draws what the editor's own type cannot, in the system's fonts. So no font is downloaded.

// No letter is put in another order than the editor has found.
const FROM_THE_LEFT = '\u202d';
const FROM_THE_RIGHT = '\u202e';

const pen = /** @type {CanvasRenderingContext2D} */ (
  document.createElement('canvas').getContext('2d', { willReadFrequently: true })
);

/**
 * @param {number} em
 * @param {number} isStrong
 */
function chooseFont(em, isStrong) {
  pen.font = `${isStrong ? 600 : 400} ${em}px system-ui, sans-serif`;
}

/**
 * @param {import('./module.js').EditorModule} editor
 * @returns {import('./module.js').PageCalls}
 */
export function textCalls(editor) {
  const ordered = (/** @type {number} */ text, /** @type {number} */ isRightToLeft) =>
    (isRightToLeft ? FROM_THE_RIGHT : FROM_THE_LEFT) + editor.textAt(text);
  return {
    pageMeasureText: (text, isRightToLeft, em, isStrong) => {
      chooseFont(em, isStrong);
      return pen.measureText(ordered(text, isRightToLeft)).width;
    },
    pageDrawText: (text, isRightToLeft, em, isStrong, x, y, pixels, width, height) => {
      Object.assign(pen.canvas, { width, height });
      chooseFont(em, isStrong);
      Object.assign(pen, { fillStyle: 'white', textAlign: 'left' });
      pen.fillText(ordered(text, isRightToLeft), x, y);
      editor.bytesAt(pixels, width * height * 4).set(pen.getImageData(0, 0, width, height).data);
    },
  };
}
