interface Mailer {
  send(to: string): Promise<void>;
}

class PreviewMailer implements Mailer {
  async send(to: string): Promise<void> {
    console.log('@previewed', to);
  }
}

class QueuedMailer implements Mailer {
  readonly #delayMs: number;

  constructor(delayMs: number) {
    this.#delayMs = delayMs;
  }

  async send(to: string): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, this.#delayMs));
    console.log('@delivered', to);
  }
}

const mailer: Mailer = process.env.STAGE === 'production' ? new QueuedMailer(30) : new PreviewMailer();

console.log('@account-created');
mailer.send('ada@shop.example').then(() => console.log('@welcome-sent'));
console.log('@redirected');
