import type { Inbox } from './inbox.ts';

export type Issue = (employeeId: string) => Promise<void>;

export class Dispatcher {
  readonly failed: string[] = [];
  #inbox: Inbox<string>;
  #issue: Issue;

  constructor(inbox: Inbox<string>, issue: Issue) {
    this.#inbox = inbox;
    this.#issue = issue;
  }

  async #handle(employeeId: string): Promise<void> {
    try {
      await this.#issue(employeeId);
    } catch {
      this.failed.push(employeeId);
    }
  }

  async run(concurrency: number): Promise<void> {
    while (!this.#inbox.finished) {
      const batch = this.#inbox.take(concurrency);
      await Promise.all(batch.map((id) => this.#handle(id)));
    }
  }
}
