const { TRACER } = process.env;

if (TRACER === 'broken') throw new Error('unsupported platform');

export function connect() {
  if (TRACER === 'throws') throw new Error('no collector configured');
  if (TRACER === 'now') return undefined;
  return new Promise((resolve, reject) => {
    setTimeout(() => (TRACER === 'rejects' ? reject(new Error('refused')) : resolve()), 40);
  });
}
