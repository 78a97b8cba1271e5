// What the panel and the server's page tell each other. The page's side is its `editor.js`.
import { escapeHtml } from "../text.ts";

export interface Handover {
  /** The page repeats it in each message, since the page that it replaces may still be playing. */
  page: number;
  /** Where the reader was, in the page's own terms. */
  place?: unknown;
}

/** It has a `place` if the reader moved, and none if the page only resumed. */
export interface StepMessage extends Handover {
  /** Counted from 0. */
  line?: number;
}

export function withHandover(html: string, handover: Handover): string {
  return html.replace("<html", () => `<html data-handover="${escapeHtml(JSON.stringify(handover))}"`);
}

/** Stands in for the page. The reason may quote the user's code. */
export function notice(reason: string): string {
  return `<!doctype html>
<html lang="en">
  <head><meta http-equiv="Content-Security-Policy" content="default-src 'none'"></head>
  <body><h3>No timeline yet</h3><p>${escapeHtml(reason)}</p></body>
</html>`;
}
