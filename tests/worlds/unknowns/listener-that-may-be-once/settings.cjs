exports.once = Boolean(process.env.ONCE);
