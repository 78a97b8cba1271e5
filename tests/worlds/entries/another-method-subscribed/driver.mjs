import { Ticker } from './main.mjs';

const ticker = new Ticker();
if (process.argv[2]) ticker.start();
console.log('@@');
ticker.tick();
