import { Badge } from './main.mjs';

const badge = new Badge();
if (process.argv[2]) badge.update({ count: 0 });
console.log('@@');
badge.draw();
