// Of editor.js, which Emscripten makes. cmake/Web.cmake says what it exports.
export interface Emscripten {
  FS: import('./files/mounts.js').InnerFs;
  HEAPU8: Uint8Array;
  UTF8ToString(address: number): string;
  stringToNewUTF8(text: string): number;
  // For page_files.cpp.
  files?: object;
}

export default function makeModule(settings: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): void;
}): Promise<Emscripten>;
