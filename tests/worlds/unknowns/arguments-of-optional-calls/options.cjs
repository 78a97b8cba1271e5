exports.server = process.env.FLUSH ? { port: 8080, flush() {} } : {};
if (process.env.SINK) exports.sink = { write: (text, done) => done?.() };
