// Keeps the user's code and output from being read as markup.

/** For pickers and notifications, which draw `$(name)` as an icon and `[text](target)` as a link. */
export function plain(text: string): string {
  return text.replace(/(?<=[$\]])\(/g, "\u200b(");
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
