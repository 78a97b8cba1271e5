import { registerSnapshot } from './autosave.mjs';

class Draft {
  #words = ['dear', 'team'];

  toJSON() {
    console.log('@serialized');
    return { text: this.#words.join(' ') };
  }
}

const draft = new Draft();

console.log('@draft-opened');
registerSnapshot('draft', () => JSON.stringify(draft));
console.log('@autosave-on');
await new Promise((resolve) => setTimeout(resolve, 50));
console.log('@editor-idle');
