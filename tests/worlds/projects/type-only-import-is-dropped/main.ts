import { Mailer } from './mailer.js';
import { state } from './state.js';

let mailer: Mailer | undefined;
if (state.isLoaded) console.log('@loaded', mailer);
console.log('@done');
