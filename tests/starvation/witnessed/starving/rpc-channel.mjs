class NotConnectedError extends Error {
  retryable = true;
}

export class RpcChannel {
  socket = null;
  sequence = 0;
  retries = 0;

  attach(socket) {
    this.socket = socket;
  }

  detach() {
    this.socket = null;
  }

  async send(method, params) {
    if (!this.socket) throw new NotConnectedError(`cannot send ${method}: not connected`);
    return this.socket.request({ id: ++this.sequence, method, params });
  }

  call(method, params = {}) {
    return this.send(method, params).catch((error) => {
      if (!error.retryable) throw error;
      this.retries++;
      return this.call(method, params);
    });
  }
}
