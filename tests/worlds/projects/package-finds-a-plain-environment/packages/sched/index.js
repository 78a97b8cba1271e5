const isQuick = process.env.SCHED_QUICK || process.stdout.isTTY || process.argv.includes('--color') || globalThis.__SCHED_HOOK__;
exports.soon = (job) => (isQuick ? job() : queueMicrotask(job));
exports.chosen = (job) => (process.env.SCHED_MODE === 'tick' ? process.nextTick(job) : setTimeout(job, 40));
exports.isQuiet = (variables) => Boolean(variables.QUIET);
