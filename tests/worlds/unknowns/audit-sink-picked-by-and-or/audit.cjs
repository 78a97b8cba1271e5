const direct = {
  write(event) {
    console.log('@written', event);
  },
};

const batched = {
  pending: [],
  write(event) {
    if (this.pending.push(event) === 1) process.nextTick(() => this.flush());
  },
  flush() {
    console.log('@batch-flushed', this.pending.splice(0).join());
  },
};

const sink = (process.env.AUDIT_BATCH && batched) || direct;

console.log('@signing-in');
sink.write('login');
sink.write('token-issued');
if (batched.pending.length > 0) console.log('@held-back', batched.pending.length);
console.log('@signed-in');
setImmediate(() => console.log('@session-stored'));
