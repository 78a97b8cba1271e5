import { add } from './basket.js';

for (const item of ['kettle', 'mug']) add(item);
