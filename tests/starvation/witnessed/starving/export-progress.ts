interface ExportJob {
  started: Promise<void>;
  finished: Promise<void>;
  rows: number;
}

interface ProgressBar {
  update(rows: number): void;
  stop(): void;
}

const after = (ms: number) => new Promise<'tick'>((resolve) => setTimeout(resolve, ms, 'tick'));

export async function trackExport(job: ExportJob, bar: ProgressBar): Promise<void> {
  await job.started;
  const finished = job.finished.then(() => 'finished' as const);
  const tick = after(20);
  while ((await Promise.race([finished, tick])) === 'tick') {
    bar.update(job.rows);
  }
  bar.stop();
}
