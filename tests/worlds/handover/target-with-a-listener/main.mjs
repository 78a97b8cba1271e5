import { connect } from './relay.mjs';

const bus = new EventTarget();
bus.addEventListener('message', () => console.log('@message'));

console.log('@connecting');
connect(bus);
console.log('@connected');
