import { Docket } from './docket.mjs';
import { follow } from './follow.mjs';

export const docket = new Docket();

export async function notifyCounsel(inbox, signal) {
  for await (const entry of follow(docket, signal)) {
    inbox.push(`#${entry.number} ${entry.title}`);
  }
}
