// What some browsers have, and TypeScript does not know of.
declare namespace WebAssembly {
  class Suspending {
    constructor(imported: (...numbers: number[]) => Promise<unknown>);
  }
  function promising(exported: (...numbers: number[]) => number): (...numbers: number[]) => Promise<number>;
}

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

interface WheelEvent {
  wheelDeltaX?: number;
  wheelDeltaY?: number;
}
