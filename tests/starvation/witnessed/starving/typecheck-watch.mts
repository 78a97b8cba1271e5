import { setTimeout as delay } from 'node:timers/promises';

interface Project {
  check(): Promise<number>;
}

interface WatchOptions {
  signal?: AbortSignal;
  intervalMs?: number;
  report(status: string): void;
}

export async function watchProject(project: Project, options: WatchOptions): Promise<never> {
  const { signal, intervalMs = 250, report } = options;
  while (true) {
    try {
      await delay(intervalMs, undefined, { signal });
      const errors = await project.check();
      report(errors === 0 ? 'No errors' : `${errors} errors`);
    } catch (error) {
      report(`Check failed: ${(error as Error).message}`);
    }
  }
}
