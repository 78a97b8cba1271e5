exports.jobs = process.env.JOBS?.split(',') ?? [];
exports.pool = { size: Number(process.env.WORKERS ?? 0) };
