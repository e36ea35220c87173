// Draws Dear ImGui's triangles with WebGL 2.
const VERTEX_BYTES = 20;

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 colour;
uniform vec2 size;
out vec2 uv;
out vec4 tint;
void main() {
  uv = texel;
  tint = colour;
  gl_Position = vec4((position / size * 2.0 - 1.0) * vec2(1, -1), 0, 1);
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D picture;
in vec2 uv;
in vec4 tint;
out vec4 pixel;
void main() {
  pixel = tint * texture(picture, uv);
}`;

export class Renderer {
  #gl;
  /** @type {Map<number, WebGLTexture>} */
  #textures = new Map();
  #lastTexture = 0;
  /** @type {WebGLUniformLocation | null} */
  #size = null;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.setUp();
  }

  /** Also after the context was lost. */
  setUp() {
    const gl = this.#gl;
    this.#textures.clear();
    const program = gl.createProgram();
    for (const [kind, source] of /** @type {const} */ ([
      [gl.VERTEX_SHADER, VERTEX_SHADER],
      [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
    ])) {
      const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    this.#size = gl.getUniformLocation(program, 'size');
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    for (const attribute of [0, 1, 2]) gl.enableVertexAttribArray(attribute);
    gl.enable(gl.BLEND);
    gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /**
   * @param {import('./module.js').EditorModule} editor
   * @returns {import('./module.js').PageCalls}
   */
  calls(editor) {
    const gl = this.#gl;
    const bind = (/** @type {number} */ texture) =>
      gl.bindTexture(gl.TEXTURE_2D, this.#textures.get(texture) ?? null);
    return {
      pageCreateTexture: (pixels, width, height) => {
        this.#textures.set(++this.#lastTexture, gl.createTexture());
        bind(this.#lastTexture);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
        const bytes = editor.bytesAt(pixels, width * height * 4);
        gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
        return this.#lastTexture;
      },
      pageDestroyTexture: (texture) => {
        gl.deleteTexture(this.#textures.get(texture) ?? null);
        this.#textures.delete(texture);
      },
      pageSmoothTexture: (texture) => {
        bind(texture);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.LINEAR);
      },
      pageClear: (red, green, blue) => {
        gl.viewport(0, 0, gl.canvas.width, gl.canvas.height);
        gl.uniform2f(this.#size, gl.canvas.width, gl.canvas.height);
        gl.disable(gl.SCISSOR_TEST);
        gl.clearColor(red / 255, green / 255, blue / 255, 1);
        gl.clear(gl.COLOR_BUFFER_BIT);
        gl.enable(gl.SCISSOR_TEST);
      },
      pageLoadTriangles: (vertices, vertexBytes, indices, indexBytes) => {
        gl.bufferData(gl.ARRAY_BUFFER, editor.bytesAt(vertices, vertexBytes), gl.STREAM_DRAW);
        gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, editor.bytesAt(indices, indexBytes), gl.STREAM_DRAW);
      },
      pageDrawTriangles: (texture, firstVertex, firstIndex, indexCount, x, y, width, height) => {
        const start = firstVertex * VERTEX_BYTES;
        gl.vertexAttribPointer(0, 2, gl.FLOAT, false, VERTEX_BYTES, start);
        gl.vertexAttribPointer(1, 2, gl.FLOAT, false, VERTEX_BYTES, start + 8);
        gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, VERTEX_BYTES, start + 16);
        gl.scissor(x, gl.canvas.height - y - height, width, height);
        bind(texture);
        gl.drawElements(gl.TRIANGLES, indexCount, gl.UNSIGNED_SHORT, firstIndex * 2);
      },
    };
  }
}
