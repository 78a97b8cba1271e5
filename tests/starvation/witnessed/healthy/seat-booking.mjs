const holds = new Map();
const HOLD_MS = 40;

class SeatTaken extends Error {}

async function tryHold(seat, customer) {
  if (holds.has(seat)) throw new SeatTaken(seat);
  holds.set(seat, customer);
  setTimeout(() => holds.delete(seat), HOLD_MS);
  return { seat, customer };
}

async function withRetry(operation, { retries = Infinity, delay = 0 } = {}) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await operation();
    } catch (error) {
      if (!(error instanceof SeatTaken) || attempt >= retries) throw error;
      await new Promise((resolve) => setTimeout(resolve, Math.max(delay, 5)));
    }
  }
}

export const hold = (seat, customer) => withRetry(() => tryHold(seat, customer));
