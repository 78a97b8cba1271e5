import { EventEmitter } from 'node:events';

const database = new EventEmitter();
database.save = () => process.env.DISK === 'full' && database.emit('error', new Error('disk full'));

export default database;
