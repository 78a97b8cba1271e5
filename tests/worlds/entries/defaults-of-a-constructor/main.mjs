export class Backup {
  constructor(options = { verbose: false }) {
    this.options = options;
  }
  run() {
    if (this.options.verbose) console.log('@backup-details');
    console.log('@backed-up');
  }
}

export class Upload {
  constructor(options = {}) {
    this.options = { verbose: false, ...options };
  }
  run() {
    if (this.options.verbose) console.log('@upload-details');
    console.log('@uploaded');
  }
}

export class Report {
  options = { verbose: false };
  constructor(options = {}) {
    Object.assign(this.options, options);
  }
  run() {
    if (this.options.verbose) console.log('@report-details');
    console.log('@reported');
  }
}
