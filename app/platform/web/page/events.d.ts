// What the page tells the editor. page_input.cpp reads these.

export interface Held {
  ctrl: boolean;
  shift: boolean;
  alt: boolean;
  altGraph: boolean;
  meta: boolean;
  numLock: boolean;
}

export type EditorEvent =
  // In the canvas's own pixels. `button` is a kit::Button.
  | { type: 'move' | 'press' | 'release'; x: number; y: number; button?: number; clicks?: number; held: Held }
  // In notches to the right and up. `source` is a kit::WheelSource.
  | { type: 'wheel'; x: number; y: number; source: number; held: Held }
  // A key has a `place`, as in kit::kPlaces, or else a `name`.
  | { type: 'keydown'; code: string; place: string; name: string; repeats: boolean; held: Held }
  | { type: 'keyup'; code: string; held: Held }
  // The code point that each place types.
  | { type: 'keyboard'; layout: Record<string, number>; isMac: boolean }
  | { type: 'text' | 'compose' | 'paste'; text: string }
  | { type: 'controller'; name: string; x: number; y: number; buttons: number }
  // `changed` asks for a frame, and `restored` says that WebGL is back without its textures.
  | { type: 'blur' | 'changed' | 'restored' };

// Gives whether the editor has a use for it.
export type Send = (event: EditorEvent) => boolean;
