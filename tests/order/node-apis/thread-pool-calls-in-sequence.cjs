// runtimes: node-cjs
const crypto = require('crypto');
const zlib = require('zlib');
const { promisify } = require('util');
const { execFile } = require('child_process');
const dns = require('dns');

crypto.pbkdf2('secret', 'salt', 1, 8, 'sha256', (error, key) => {
  if (error) throw error;
  console.log('key');
  setTimeout(() => console.log('timer'), 0);
  setImmediate(() => console.log('immediate'));
  setTimeout(async () => {
    await promisify(zlib.gzip)(key.toString('hex'));
    console.log('compressed');
    const { stdout } = await promisify(execFile)('true');
    console.log('ran', stdout);
  }, 50);
});
dns.lookup('127.0.0.1', () => console.log('an address needs no lookup'));
crypto.createHash('sha256').update('a').digest('hex');
console.log('script');
