export const load = (done) => queueMicrotask(done);
