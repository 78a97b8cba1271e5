import { randomInt } from 'node:crypto';
import { Readable } from 'node:stream';

const ALPHABET = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';

class VoucherCodes extends Readable {
  constructor(length) {
    super({ objectMode: true });
    this.length = length;
  }

  _read() {
    const letters = Array.from({ length: this.length }, () => ALPHABET[randomInt(ALPHABET.length)]);
    this.push(letters.join(''));
  }
}

export async function exportVouchers(issued, count) {
  const rows = ['code'];
  for await (const code of new VoucherCodes(10)) {
    if (issued.has(code)) continue;
    if (rows.length > count) break;
    issued.add(code);
    rows.push(code);
  }
  return rows.join('\n');
}
