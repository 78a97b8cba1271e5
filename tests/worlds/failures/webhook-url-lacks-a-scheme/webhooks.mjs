const endpoints = { billing: 'localhost:4000/hooks', crm: 'crm.example/hooks' };

async function register(address) {
  const url = new URL(address);
  if (url.protocol === 'http:' || url.protocol === 'https:') {
    console.log('@registered', url.host);
  } else {
    console.warn('@odd-protocol', url.protocol);
  }
}

process.on('exit', () => console.log('@exiting'));
setTimeout(() => console.log('@first-delivery'), 50);

await register(endpoints.billing);
console.log('@billing-checked');
await register(endpoints.crm);
console.log('@crm-checked');
