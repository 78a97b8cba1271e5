import { ledger } from './ledger.mjs';

async function transfer(from: string, to: string, cents: number): Promise<boolean> {
  console.log('@begin');
  try {
    await ledger.debit(from, cents);
    console.log('@debited');
    await ledger.credit(to, cents);
    console.log('@credited');
    await ledger.commit();
    return true;
  } catch (error: unknown) {
    console.error('@rolling-back', (error as Error).message);
    return false;
  }
}

const moved = await transfer('current', 'savings', 5000);
console.log('@outcome', moved);
