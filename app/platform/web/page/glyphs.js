// The characters that the editor's own type lacks come from the browser's fonts, so no font is downloaded.

// Of the editor's type, as shares of a line.
const EM = 0.82;
const BASELINE = 0.8;

const pen = /** @type {CanvasRenderingContext2D} */ (
  document.createElement('canvas').getContext('2d', { willReadFrequently: true })
);

/**
 * Gives the character's advance.
 * @param {number} character
 * @param {boolean} isStrong
 * @param {Uint8Array} pixels
 * @param {number} width
 * @param {number} height
 */
export function drawGlyph(character, isStrong, pixels, width, height) {
  const text = String.fromCodePoint(character);
  Object.assign(pen.canvas, { width, height });
  pen.font = `${isStrong ? 600 : 400} ${Math.round(height * EM)}px system-ui, sans-serif`;
  pen.fillText(text, 0, Math.round(height * BASELINE));
  const drawn = pen.getImageData(0, 0, width, height).data;
  pixels.fill(255);
  for (let alpha = 3; alpha < drawn.length; alpha += 4) pixels[alpha] = drawn[alpha];
  return Math.round(pen.measureText(text).width);
}
