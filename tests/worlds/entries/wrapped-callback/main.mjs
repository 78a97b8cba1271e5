import { debounce } from './debounce.mjs';

const save = debounce(() => console.log('@saved'));

export function edit() {
  save();
  console.log('@edited');
}

export function close() {
  save.flush();
  console.log('@closed');
}
