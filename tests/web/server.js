// A static host on this machine, with no special headers.
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';

// It does not know WebAssembly's, like many hosts.
/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
// Not at the top, as on most hosts.
const FOLDER = '/tools/flipsheet/';

export class Server {
  /** @type {string[]} the files that were asked for */
  asked = [];
  /** @type {(file: string, response: http.ServerResponse) => boolean} gives whether it has answered instead */
  intercept = () => false;
  url = '';
  #server;

  /** @param {string} site */
  constructor(site) {
    this.#server = http.createServer((request, response) => {
      const name = new URL(request.url ?? '', this.url).pathname;
      const file = name.slice(FOLDER.length) || 'index.html';
      this.asked.push(file);
      if (this.intercept(file, response)) return;
      fs.readFile(path.join(site, file), (error, bytes) => {
        const type = TYPES[path.extname(file)] ?? 'application/octet-stream';
        response
          .writeHead(error || !name.startsWith(FOLDER) ? 404 : 200, { 'Content-Type': type })
          .end(bytes);
      });
    });
  }

  async start() {
    await new Promise((resolve) => this.#server.listen(0, '127.0.0.1', () => resolve(0)));
    const { port } = /** @type {import('node:net').AddressInfo} */ (this.#server.address());
    this.url = `http://127.0.0.1:${port}${FOLDER}`;
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
