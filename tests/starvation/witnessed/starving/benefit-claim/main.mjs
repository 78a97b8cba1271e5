import { deriveClaim } from './rules.mjs';
import { createStore } from './store.mjs';

export const claim = createStore({ adults: 1, children: 0, renting: false }, deriveClaim);

export function answer(question, value) {
  claim.set({ [question]: value });
}
