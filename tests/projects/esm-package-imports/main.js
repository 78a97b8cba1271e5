import { defer } from '#defer';
import { add } from 'shop/cart';

setImmediate(() => console.log('immediate'));
defer(() => console.log('deferred'));
add('tea');
