import * as main from './main.mjs';
