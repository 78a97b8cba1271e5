async function validate(row) {
  if (!row.email) throw new Error(`row ${row.id} has no email`);
}

function importRow(row) {
  try {
    validate(row);
    console.log('@accepted', row.id);
  } catch (error) {
    console.error('@rejected', error.message);
  }
}

setTimeout(() => console.log('@committed'), 20);
importRow({ id: 1, email: '' });
Promise.resolve().then(() => console.log('@batch-closed'));
console.log('@batch-read');
