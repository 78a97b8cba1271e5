import { autosave } from './sync.mjs';

const stored = new Map();
const drafts = { put: async (id, fields) => stored.set(id, { ...fields }) };

export function openNote(id) {
  const note = {
    id,
    revision: 0,
    fields: {},
    edit(changes) {
      Object.assign(note.fields, changes);
      note.revision += 1;
      note.onChange?.();
    },
  };
  autosave(note, drafts);
  return note;
}
