import { pause } from './util.mjs';
export async function run(s) {
  while (true) { s.n++; await pause(); }
}
