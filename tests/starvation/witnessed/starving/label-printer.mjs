import { open } from 'node:fs/promises';

export class NotReadyError extends Error {}

export class LabelPrinter {
  handle = null;

  constructor(device) {
    this.device = device;
  }

  async open() {
    this.handle = await open(this.device, 'w');
  }

  async write(commands) {
    if (!this.handle) throw new NotReadyError(`${this.device} is not open yet`);
    await this.handle.write(commands);
  }
}

export function printLabel(printer, text) {
  return printer.write(`^XA^FD${text}^FS^XZ`).catch((error) => {
    if (error instanceof NotReadyError) return printLabel(printer, text);
    throw error;
  });
}
