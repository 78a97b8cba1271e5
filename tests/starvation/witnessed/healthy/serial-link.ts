import { EventEmitter } from 'node:events';

type Port = EventEmitter & { write(line: string): void };

export class SerialLink {
  private status: 'opening' | 'open' | 'lost' = 'opening';
  private opened = Promise.withResolvers<void>();
  private readonly port: Port;

  constructor(port: Port) {
    this.port = port;
    port.on('open', () => {
      this.status = 'open';
      this.opened.resolve();
    });
    port.on('close', () => {
      if (this.status === 'open') this.opened = Promise.withResolvers<void>();
      this.status = 'lost';
    });
  }

  async send(command: string): Promise<void> {
    while (this.status !== 'open') {
      await this.opened.promise;
    }
    this.port.write(`${command}\n`);
  }
}
