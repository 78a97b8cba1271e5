import { Job } from "./job.mjs";

const job = new Job();
let isDone = false;
job.on("done", () => (isDone = true));
job.start();
while (!isDone) await Promise.resolve();
