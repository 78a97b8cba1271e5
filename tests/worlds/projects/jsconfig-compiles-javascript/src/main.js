import { basename } from 'node:path';

class Base { set size(value) { console.log('@setter', value); } }
class Box extends Base { size = basename('a/b'); }

new Box();
Promise.resolve().then(() => console.log('@promise'));
process.nextTick(() => console.log('@tick'));
