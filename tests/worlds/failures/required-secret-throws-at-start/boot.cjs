function required(name) {
  const value = process.env[name];
  if (!value) {
    console.error('@missing-variable', name);
    throw new Error(`${name} is not set`);
  }
  return value;
}

process.on('exit', (code) => console.log('@stopped', code));

console.log('@reading-config');
setImmediate(() => console.log('@accepting-jobs'));
const config = { secret: required('SESSION_SECRET') };
console.log('@config-valid', Object.keys(config).length);
