export { breathe as pause } from './time.mjs';
