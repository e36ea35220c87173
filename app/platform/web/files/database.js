// The browser's storage: open work by its path and owner, settings by their path, and real folders by their root.

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export async function openDatabase() {
  const request = indexedDB.open('flipsheet', 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore('work', { keyPath: 'path' }).createIndex('owner', 'owner');
    request.result.createObjectStore('settings', { keyPath: 'path' });
    request.result.createObjectStore('folders', { keyPath: 'root' });
  };
  return resultOf(request);
}

/**
 * All of the changes, or none.
 * @param {IDBDatabase} database @param {string} name @param {(store: IDBObjectStore) => void} change
 * @returns {Promise<void>}
 */
export function changeStore(database, name, change) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(name, 'readwrite');
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
    try {
      change(transaction.objectStore(name));
    } catch (error) {
      transaction.abort();
      throw error;
    }
    // Else it would wait for this page's next turn, and there may be none.
    transaction.commit();
  });
}
