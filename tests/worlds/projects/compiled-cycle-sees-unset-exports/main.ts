import { run } from './peer';

export const mode = 'eager';
run(() => console.log('@job'));
console.log('@asked');
