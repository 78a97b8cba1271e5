globalThis.soon = (job) => process.nextTick(job);
