const tracked = [];

export const track = (draft) => tracked.push(draft);

export function poll() {
  if (process.env.EDITED) for (const draft of tracked) draft.edits++;
}
