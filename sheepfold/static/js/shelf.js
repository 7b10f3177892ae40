// Browser storage that falls back to memory where storage is refused or full.

function shelf(storageName) {
  const memory = new Map();
  const attempt = (action, otherwise) => {
    try {
      return action(window[storageName]);
    } catch (error) {
      return otherwise;
    }
  };
  return {
    get: (key) => (memory.has(key) ? memory.get(key) : attempt((storage) => JSON.parse(storage.getItem(key)), null)),
    set(key, value) {
      memory.set(key, value);
      attempt((storage) => {
        storage.setItem(key, JSON.stringify(value));
        memory.delete(key);
      });
    },
    remove(key) {
      memory.delete(key);
      attempt((storage) => storage.removeItem(key));
    },
    keys: () => [...new Set([...memory.keys(), ...attempt(Object.keys, [])])],
  };
}

export const onDevice = shelf("localStorage");
export const inTab = shelf("sessionStorage");
