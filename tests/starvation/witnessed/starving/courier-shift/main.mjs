import { createBell } from './bell.mjs';
import { followBell } from './dispatcher.mjs';

export function openShift(courierId) {
  const bell = createBell();
  const route = { courierId, stops: [], closed: false };
  const done = followBell(bell, route);
  return { bell, route, done };
}
