export interface Venue {
  logon(): Promise<string>;
  quote(token: string, pair: string): Promise<number>;
}

export class VenueSession {
  private venue: Venue;
  private token: Promise<string> | null = null;

  constructor(venue: Venue) {
    this.venue = venue;
  }

  private authenticate(): Promise<string> {
    this.token ??= this.venue.logon();
    return this.token;
  }

  async quote(pair: string): Promise<number> {
    const token = await this.authenticate();
    return this.venue.quote(token, pair);
  }
}
