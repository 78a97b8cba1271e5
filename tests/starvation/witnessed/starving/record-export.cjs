const { createHash } = require('node:crypto');
const { Readable } = require('node:stream');

class EncounterExport extends Readable {
  constructor(rows, pageSize = 25) {
    super();
    this.rows = rows;
    this.pageSize = pageSize;
    this.offset = 0;
  }

  async fetchPage() {
    return this.rows.slice(this.offset, this.offset + this.pageSize);
  }

  _read() {
    this.fetchPage().then((page) => {
      this.offset += page.length;
      this.push(page ? page.map((row) => JSON.stringify(row)).join('\n') + '\n' : null);
    }, (error) => this.destroy(error));
  }
}

async function checksum(rows) {
  const hash = createHash('sha256');
  for await (const chunk of new EncounterExport(rows)) hash.update(chunk);
  return hash.digest('hex');
}

module.exports = { EncounterExport, checksum };
