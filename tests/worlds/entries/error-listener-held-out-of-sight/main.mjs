import database from './database.mjs';

database.on('error', () => console.error('@failed'));

export function store() {
  database.save();
  console.log('@stored');
}
