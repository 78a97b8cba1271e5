export interface Session {
  workspace: string;
  openedAt: number;
}

const TOMBSTONE_MS = 250;

export class SessionRegistry {
  private sessions = new Map<string, Session>();
  private teardowns = new Map<string, Promise<void>>();

  async open(workspace: string, mount: () => Promise<void>): Promise<Session> {
    let teardown: Promise<void> | undefined;
    while ((teardown = this.teardowns.get(workspace))) {
      await teardown;
    }
    const existing = this.sessions.get(workspace);
    if (existing) return existing;

    const session = { workspace, openedAt: Date.now() };
    this.sessions.set(workspace, session);
    await mount();
    return session;
  }

  close(workspace: string, unmount: () => Promise<void>): void {
    if (!this.sessions.delete(workspace)) return;
    const done = unmount().then(() => {
      setTimeout(() => this.teardowns.delete(workspace), TOMBSTONE_MS);
    });
    this.teardowns.set(workspace, done);
  }
}
