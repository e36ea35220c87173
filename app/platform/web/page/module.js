// The editor's WebAssembly, and the way into its memory.
import makeModule from '../editor.js';
import { awaitable, fiberCalls } from './fibers.js';

/**
 * Functions of page_calls.hpp.
 * @typedef {Record<string, (...numbers: number[]) => unknown>} PageCalls
 */

/** @param {(bytes: number) => void} onProgress */
async function fetchWasm(onProgress) {
  const response = await fetch('editor.wasm');
  if (!response.ok || !response.body) throw new Error(`editor.wasm: ${response.status}`);
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, onward) {
      bytes += chunk.length;
      onProgress(bytes);
      onward.enqueue(chunk);
    },
  });
  // Not every host knows the type.
  return new Response(response.body.pipeThrough(counter), {
    headers: { 'Content-Type': 'application/wasm' },
  });
}

export class EditorModule {
  /** @type {import('../editor.js').Emscripten} */
  // @ts-expect-error: load() sets it
  emscripten;
  /** @type {Record<string, (...numbers: number[]) => number>} those of app/web/main.cpp */
  #exports = {};

  /**
   * @param {(bytes: number) => void} onProgress
   * @param {PageCalls} calls
   */
  async load(onProgress, calls) {
    const compiled = await WebAssembly.compileStreaming(fetchWasm(onProgress));
    this.emscripten = await new Promise((resolve, reject) => {
      makeModule({
        instantiateWasm: (imports, done) => {
          Object.assign(
            imports.env,
            calls,
            fiberCalls(() => this.#exports.enterFiber),
          );
          WebAssembly.instantiate(compiled, imports)
            .then((instance) => {
              this.#exports = /** @type {any} */ (instance.exports);
              done(instance, compiled);
            })
            .catch(reject);
        },
      }).then(resolve, reject);
    });
  }

  /**
   * A view, which lasts only until the memory next grows. Addresses past 2 GB come as negative numbers.
   * @param {number} address
   * @param {number} count
   */
  bytesAt(address, count) {
    return this.emscripten.HEAPU8.subarray(address >>> 0, (address >>> 0) + count);
  }

  /** @param {number} address */
  textAt(address) {
    return this.emscripten.UTF8ToString(address >>> 0);
  }

  /** @param {import('./events.js').EditorEvent} event */
  answer(event) {
    // Half of a surrogate pair has no UTF-8.
    const json = JSON.stringify(event, (_, value) =>
      typeof value === 'string' ? value.toWellFormed() : value,
    );
    const address = this.emscripten.stringToNewUTF8(json);
    const isUsed = this.#exports.answerEvent(address) !== 0;
    this.#exports.free(address);
    return isUsed;
  }

  /**
   * This and work() give PageLoop::Wants.
   * @param {number} width
   * @param {number} height
   * @param {number} density
   */
  draw(width, height, density) {
    return awaitable(this.#exports.drawFrame)(width, height, density);
  }

  work() {
    return awaitable(this.#exports.doWork)();
  }

  widgetMap() {
    const address = this.#exports.listWidgets();
    const map = this.textAt(address);
    this.#exports.free(address);
    return map;
  }
}
