export class Reporter {
  constructor() {
    this.isVerbose = false;
    setTimeout(() => {
      if (this.isVerbose) console.log('@details');
      console.log('@reported');
    }, 10);
  }

  verbose() {
    this.isVerbose = true;
  }
}
