'use strict';

function createSequencer(post, firstSeq = 1) {
  let expected = firstSeq;
  let inbox = [];
  let scheduled = false;

  function schedule() {
    if (scheduled) return;
    scheduled = true;
    process.nextTick(drain);
  }

  function drain() {
    scheduled = false;
    const entries = inbox;
    inbox = [];
    for (const entry of entries) {
      if (entry.seq === expected) {
        post(entry);
        expected++;
      } else {
        inbox.push(entry);
      }
    }
    if (inbox.length) schedule();
  }

  return {
    accept(entry) {
      inbox.push(entry);
      schedule();
    },
  };
}

module.exports = { createSequencer };
