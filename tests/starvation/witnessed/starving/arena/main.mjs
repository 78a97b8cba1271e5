import { GameClock } from './clock.mjs';
import { Match } from './match.mjs';

export function createMatch({ hz = 60, roundMs = 90_000 } = {}) {
  return new Match(new GameClock(hz), { elapsed: 0, roundMs, scores: new Map() });
}
