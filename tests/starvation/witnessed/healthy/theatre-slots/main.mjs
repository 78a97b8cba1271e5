import { hold, SlotHeld } from './holds.mjs';

export const bookings = [];

export async function bookTheatre(theatre, procedure) {
  let release;
  while (!release) {
    try {
      release = await hold(theatre);
    } catch (error) {
      if (!(error instanceof SlotHeld)) throw error;
    }
  }
  try {
    await null; await null;
    bookings.push({ theatre, procedure });
  } finally {
    release();
  }
}
