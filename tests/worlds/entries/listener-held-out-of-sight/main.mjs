import database from './database.mjs';

database.on('saved', () => console.log('@heard'));

export function announce() {
  database.emit('saved');
  console.log('@announced');
}

export function store() {
  database.save();
  console.log('@stored');
}
