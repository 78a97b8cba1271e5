import { connect } from './relay.mjs';

const bus = new EventTarget();

console.log('@connecting');
connect(bus);
bus.addEventListener('message', () => console.log('@message'));
setTimeout(() => console.log('@settled'), 50);
