import { copyTo } from './main.mjs';
import { ref, watched } from './signals.mjs';

console.log('@@');
if (process.argv[2] === 'copy') copyTo(ref(1));
else watched[0].value++;
