export class Client {
  constructor(url) {
    this.url = url;
    this.connect();
  }
  connect() {
    const socket = (this.socket = new WebSocket(this.url));
    this.ready = new Promise((resolve, reject) => {
      socket.addEventListener("open", resolve);
      socket.addEventListener("error", reject);
    });
  }
  async send(message) {
    while (this.socket.readyState === WebSocket.CONNECTING) await this.ready;
    if (this.socket.readyState !== WebSocket.OPEN) throw new Error("not open");
    this.socket.send(message);
  }
  close() { this.socket.close(); }
}
