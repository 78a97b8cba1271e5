import { state } from './state.js';

state.isEager = true;
