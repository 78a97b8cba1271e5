export function autosave(note, drafts) {
  let saving = false;

  async function save() {
    saving = true;
    const revision = note.revision;
    await drafts.put(note.id, note.fields);
    note.edit({ savedAt: Date.now() });
    saving = false;
    if (note.revision !== revision) save();
  }

  note.onChange = () => {
    if (!saving) save();
  };
}
