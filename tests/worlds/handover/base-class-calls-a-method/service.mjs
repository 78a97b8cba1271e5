export class Service {
  constructor() {
    if (process.env.START === 'now') this.start();
    if (process.env.START === 'afterwards') {
      process.once('beforeExit', () => {
        console.log('@@');
        this.start();
      });
    }
  }
}
