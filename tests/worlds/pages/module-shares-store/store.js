const notes = [];
const listeners = new Set();

export const store = {
  subscribe(listener) {
    listeners.add(listener);
  },
  async add(text) {
    notes.push({ text });
    listeners.forEach((listener) => listener(notes));
  },
};
