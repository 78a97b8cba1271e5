export function autosave(draft, storage) {
  let queued = false;

  const save = () => {
    queued = false;
    storage.set(draft.id, JSON.stringify(draft.fields));
    draft.update({ revision: (draft.fields.revision ?? 0) + 1 });
  };

  return draft.subscribe(() => {
    if (queued) return;
    queued = true;
    Promise.resolve().then(save);
  });
}
