// runtimes: node-cjs
const fs = require('fs');
try { fs.statSync(1); } catch (e) { console.log(e.message); }
try { fs.rename('missing', null, () => console.log('never')); } catch (e) { console.log(e.message); }
try { fs.createReadStream(); } catch (e) { console.log(e.code); }
fs.promises.appendFile(1, 'x').catch(() => console.log('appendFile'));
fs.promises.truncate({}).catch(() => console.log('truncate'));
Promise.resolve().then(() => console.log('m1')).then(() => console.log('m2')).then(() => console.log('m3'));
fs.statSync(process.execPath);
fs.statSync(Buffer.from(__filename));
fs.promises.open(require('url').pathToFileURL(__filename)).then(async (handle) => {
  await fs.promises.readFile(handle);
  await handle.close();
  console.log('read');
});
