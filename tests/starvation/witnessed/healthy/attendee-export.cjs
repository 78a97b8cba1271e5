const { Readable } = require('node:stream');

class AttendeeRows extends Readable {
  constructor(attendees) {
    super({ objectMode: true });
    this.remaining = [...attendees];
  }

  _read() {
    process.nextTick(() => {
      const page = this.remaining.splice(0, 100);
      this.push(page.length > 0 ? page : null);
    });
  }
}

module.exports = async function countAdmitted(attendees) {
  let admitted = 0;
  for await (const page of new AttendeeRows(attendees)) {
    admitted += page.filter((attendee) => attendee.scanned).length;
  }
  return admitted;
};
