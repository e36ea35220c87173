// What lies over the canvas while the editor loads, and when it cannot run.
const cover = /** @type {HTMLElement} */ (document.getElementById('cover'));
const loading = /** @type {HTMLProgressElement} */ (document.getElementById('loading'));
const message = /** @type {HTMLElement} */ (document.getElementById('message'));

/** @param {number} bytes of editor.wasm that have come */
export function showProgress(bytes) {
  loading.value = bytes;
}

export function uncover() {
  cover.hidden = true;
}

/** @param {string} text */
export function showMessage(text) {
  loading.hidden = true;
  message.textContent = text;
  cover.hidden = false;
}
