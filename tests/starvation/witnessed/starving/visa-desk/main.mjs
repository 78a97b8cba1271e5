import { Inbox } from './inbox.mjs';

export function openDesk(caseworker) {
  const inbox = new Inbox();
  const decisions = new Map();

  async function work() {
    while (!inbox.closed) {
      const application = inbox.take();
      if (!application) {
        await inbox.whenFilled();
        continue;
      }
      decisions.set(application.reference, await caseworker.assess(application));
    }
  }

  const finished = work();
  return { decisions, finished, submit: (form) => inbox.put(form), close: () => inbox.close() };
}
