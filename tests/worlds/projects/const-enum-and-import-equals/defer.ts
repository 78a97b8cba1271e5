const defer = (job: () => void) => process.nextTick(job);
export = defer;
