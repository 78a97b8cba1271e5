import defer = require('./defer');
import other from './defer';
import * as events from 'node:events';
import { Kind } from './kinds';

const bus = new events.EventEmitter();
bus.on('go', (kind) => { if (kind === Kind.Slow) console.log('@slow'); });
Promise.resolve().then(() => console.log('@promise'));
defer(() => console.log('@deferred'));
other(() => bus.emit('go', Kind.Slow));
