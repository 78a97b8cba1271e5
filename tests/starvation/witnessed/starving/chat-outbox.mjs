import { EventEmitter } from 'node:events';

export class ChatSession extends EventEmitter {
  state = 'connecting';
  #sequence = 0;

  constructor(link) {
    super();
    this.link = link;
    this.online = new Promise((resolve) => {
      link.on('open', () => {
        this.#setState('open');
        resolve();
      });
    });
    link.on('close', () => this.#setState('connecting'));
  }

  #setState(state) {
    this.state = state;
    this.emit('state', state);
  }

  async send(room, text) {
    const id = ++this.#sequence;
    while (this.state !== 'open') await this.online;
    this.link.write(JSON.stringify({ id, room, text }));
    return id;
  }
}
