import { use } from './meddler.mjs';

console.log('@start');

const user = { id: 1, tags: ['new'] };
use(user);
use(`${user.id}:${user.tags.length}`);
console.log('@only-passed-on');

const original = { count: 0 };
use({ ...original }, original.count);
if (original.count) console.log('@original-changed');
console.log('@copy-given');

const frozen = Object.freeze({ count: 0 });
use(frozen);
if (frozen.count) console.log('@frozen-changed');
console.log('@frozen-given');

const late = { count: 0 };
if (late.count) console.log('@changed-in-advance');
use(late);
console.log('@given-afterwards');
