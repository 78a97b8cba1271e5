import hoisted from './main.mjs';
hoisted();
