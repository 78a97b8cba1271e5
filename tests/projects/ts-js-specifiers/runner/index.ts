import { Job } from '../job.js';

console.log('runner loads');
export async function run(job: Job): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, 0));
  console.log('ran', job.id);
}
