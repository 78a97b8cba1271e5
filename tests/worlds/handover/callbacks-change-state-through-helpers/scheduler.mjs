export const eachJob = (visit) => process.env.JOB && visit(process.env.JOB);
export const onTick = (listener) => process.env.TICK && listener();
