const job = { done: false };
setTimeout(() => { job.done = true; }, 100);
async function go() { let n = 0; while (!job.done) { await null; Object.assign(job, { done: ++n > 3 }); } }
