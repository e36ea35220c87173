// What only some browsers have, and TypeScript's own declarations lack.

interface Window {
  showDirectoryPicker?(options: {
    mode: 'readwrite';
    startIn?: FileSystemHandle;
  }): Promise<FileSystemDirectoryHandle>;
  showOpenFilePicker?(options: {
    multiple: boolean;
    types: { accept: Record<string, string[]> }[];
    startIn: FileSystemHandle;
  }): Promise<FileSystemFileHandle[]>;
}

interface FileSystemHandle {
  requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
}

interface DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
}
