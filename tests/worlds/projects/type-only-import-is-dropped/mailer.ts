import { state } from './state.js';

state.isLoaded = true;
export class Mailer {}
