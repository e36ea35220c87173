// Handing a large file to the browser in one go would stop the page.

export const PIECE_BYTES = 1 << 20;
const anyBlob = new Blob(['.']);

/** @param {number} size @param {(start: number, end: number) => Uint8Array<ArrayBuffer>} read */
export async function blobInPieces(size, read) {
  const pieces = [];
  for (let start = 0; start < size; start += PIECE_BYTES) {
    // This waits for a later task, and unlike a timer is not slowed in a hidden tab.
    if (size > PIECE_BYTES) await anyBlob.arrayBuffer();
    pieces.push(new Blob([read(start, Math.min(start + PIECE_BYTES, size))]));
  }
  return new Blob(pieces, { type: 'application/octet-stream' });
}
