export abstract class Mailer {
  constructor(protected readonly subject: string, private delay = 0) {}

  protected async send(to: string): Promise<void> {
    console.log('sending', this.subject, to);
    await new Promise((resolve) => setTimeout(resolve, this.delay));
  }
}
