class Conn {
  closed = false;
  close() { this.closed = true; }
  read() {
    if (this.closed) return Promise.reject(new Error('closed'));
    return new Promise((r) => setTimeout(r, 50));
  }
  async listen() {
    while (true) { try { await this.read(); } catch (e) { this.error = e; } }
  }
}
