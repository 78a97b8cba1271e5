import { debounce } from './debounce.mjs';

const measure = debounce(() => 1);

export function edit() {
  console.log('@editing');
  measure();
  console.log('@edited');
}
