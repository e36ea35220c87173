// What app/platform/web/page/main.js gives to scripts.
declare var flipsheet: {
  module: { HEAPU8: Uint8Array; FS: object; files: { whenStored(): Promise<void> } };
  redraw(): void;
  widgetMap(): string;
  state: { frames: number; isFrameDue: boolean; isWorkDue: boolean; hasCrashed: boolean };
};
