import { Mailer } from './mailer.js';

class Signup extends Mailer {
  private sent = 0;

  constructor(public readonly product: string, delay?: number) {
    super('welcome', delay);
    console.log('signup for', this.product);
  }

  async register(name: string): Promise<void> {
    await this.send(name);
    console.log(this.product, 'sent', ++this.sent);
  }
}

void new Signup('slow plan', 60).register('Ada');
void new Signup('quick plan').register('Bo');
