import { fill } from './settings.mjs';

console.log('@reading');

const limits = { retries: 0 };
fill(limits, 'retries');
if (limits.retries) console.log('@retrying');

const network = {};
fill(network, 'proxy');
const { proxy } = network;
if (proxy) console.log('@proxied');

console.log('@ready');
