export class RequestRegistry {
  #sockets = new Set();
  #handlers = new Map();

  get busy() {
    return this.#sockets.size > 0 || this.#handlers.size > 0;
  }

  addSocket(socket) {
    this.#sockets.add(socket);
    socket.once('close', () => this.#sockets.delete(socket));
  }

  track(id, work) {
    this.#handlers.set(id, work.finally(() => this.#handlers.delete(id)));
  }

  settled() {
    return Promise.allSettled([...this.#handlers.values()]);
  }
}
