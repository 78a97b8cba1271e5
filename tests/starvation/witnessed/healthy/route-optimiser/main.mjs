import { Progress } from './progress.mjs';

export async function optimise(job, onImproved) {
  const progress = new Progress(onImproved);
  while (!job.finished) {
    job.step();
    await progress.report(job.cost);
  }
  return progress.best;
}
