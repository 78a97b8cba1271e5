type Totals = { debit: number; credit: number; failures: number };

async function reconcile(totals: Totals): Promise<void> {
  if (totals.debit !== totals.credit) throw new RangeError('ledger out of balance');
}

export async function supervise(totals: Totals): Promise<void> {
  try {
    await reconcile(totals);
  } catch {
    totals.failures++;
  } finally {
    restart(totals);
  }
}

const restart = (totals: Totals) => void supervise(totals);
