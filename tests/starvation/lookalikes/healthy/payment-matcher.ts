import { Transform, type TransformCallback } from 'node:stream';

export interface Payment {
  reference: string;
  cents: number;
  invoiceId?: string;
}

export class InvoiceIndex {
  #byReference = new Map<string, string>();

  add(reference: string, invoiceId: string): void {
    this.#byReference.set(reference, invoiceId);
  }

  async lookup(reference: string): Promise<string | undefined> {
    return this.#byReference.get(reference);
  }
}

export function createMatcher(invoices: InvoiceIndex, onMatch: (payment: Payment) => void): Transform {
  const matcher = new Transform({
    objectMode: true,
    transform(payment: Payment, _encoding: BufferEncoding, done: TransformCallback) {
      invoices.lookup(payment.reference).then((invoiceId) => done(null, { ...payment, invoiceId }), done);
    },
  });

  matcher.on('data', (payment: Payment) => {
    if (payment.invoiceId) onMatch(payment);
    // The bank feed can run ahead of the invoice import.
    else setTimeout(() => matcher.write(payment), 50);
  });

  return matcher;
}
