const { Readable, Writable } = require('node:stream');

const FRAME = 160;

function putOnHold(clip) {
  let offset = 0;
  let held = true;
  const line = { frame: null, sent: 0 };

  const music = Readable.from((async function* () {
    while (held) {
      yield clip.subarray(offset, offset + FRAME);
      offset = (offset + FRAME) % clip.length;
    }
  })());

  music.pipe(new Writable({
    write(frame, _encoding, done) {
      line.frame = frame;
      line.sent += frame.length;
      done();
    },
  }));

  return { line, resume: () => { held = false; } };
}

module.exports = { putOnHold };
