import { mode } from './mode';
mode.isEager = true;
import { enqueue } from './jobs';

enqueue(() => console.log('@job'));
console.log('@queued');
