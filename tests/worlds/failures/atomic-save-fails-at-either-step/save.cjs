const fs = require('node:fs');

function saveAtomically(file, text, done) {
  const temporary = `${file}.tmp`;
  fs.writeFile(temporary, text, (writeError) => {
    if (writeError) return done(writeError);
    console.log('@temp-written');
    fs.rename(temporary, file, (renameError) => {
      if (!renameError) return done(null);
      console.warn('@removing-temp');
      fs.unlink(temporary, () => done(renameError));
    });
  });
}

saveAtomically('state.json', JSON.stringify({ cursor: 42 }), (error) => {
  if (error) {
    console.error('@not-saved', error.code);
    return;
  }
  console.log('@saved');
});
console.log('@saving');
