export class MeterPort {
  #reader: ReadableStreamDefaultReader<Uint8Array>;
  #decoder = new TextDecoder();
  #partial = '';
  #open = true;

  constructor(serial: ReadableStream<Uint8Array>) {
    this.#reader = serial.getReader();
  }

  async listen(onTelegram: (line: string) => void): Promise<void> {
    while (this.#open) {
      const { value } = await this.#reader.read();
      if (!value?.length) continue;
      const lines = (this.#partial + this.#decoder.decode(value, { stream: true })).split('\r\n');
      this.#partial = lines.pop() ?? '';
      lines.forEach((line) => onTelegram(line));
    }
  }

  async close(): Promise<void> {
    this.#open = false;
    await this.#reader.cancel();
  }
}
