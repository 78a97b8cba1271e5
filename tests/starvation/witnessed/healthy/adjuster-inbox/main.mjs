import { Inbox } from './inbox.mjs';
import { Assigner } from './worker.mjs';

export function openDesk(roster) {
  const inbox = new Inbox();
  void new Assigner(inbox, roster).run();
  return inbox;
}
