import { state } from './state';

state.isLoaded = true;
export class Mailer {}
