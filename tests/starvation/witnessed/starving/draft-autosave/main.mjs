import { autosave } from './autosave.mjs';
import { Draft } from './draft.mjs';

export function openDraft(id, storage = new Map()) {
  const draft = new Draft(id);
  return { draft, close: autosave(draft, storage) };
}
