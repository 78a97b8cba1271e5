const listed = (variable, name) => (process.env[variable] ?? '').split(',').includes(name);

const step = (name, value) => () => {
  if (listed('THROW', name)) throw new Error(name);
  return new Promise((resolve, reject) => {
    setTimeout(() => (listed('REJECT', name) ? reject(new Error(name)) : resolve(value)), 40);
  });
};

exports.connect = step('connect', { send: step('send'), close: step('close') });
