function importCues(reader, offsetMs, callback) {
  const cues = [];

  function next() {
    let cue;
    try {
      cue = reader.read();
    } catch (error) {
      return callback(error);
    }
    if (!cue) return callback(null, cues);
    cues.push({ start: cue.start + offsetMs, end: cue.end + offsetMs, text: cue.text.trim() });
    process.nextTick(next);
  }

  process.nextTick(next);
}

module.exports = { importCues };
