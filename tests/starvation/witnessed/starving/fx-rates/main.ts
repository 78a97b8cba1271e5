import { VenueSession, type Venue } from './session.ts';

export class RateDesk {
  private session: VenueSession;
  private halted = false;
  lastError?: unknown;

  constructor(venue: Venue) {
    this.session = new VenueSession(venue);
  }

  halt(): void {
    this.halted = true;
  }

  async convert(amount: number, pair: string): Promise<number | null> {
    while (!this.halted) {
      try {
        const rate = await this.session.quote(pair);
        return Math.round(amount * rate * 100) / 100;
      } catch (error) {
        this.lastError = error;
      }
    }
    return null;
  }
}
