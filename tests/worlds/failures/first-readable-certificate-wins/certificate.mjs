import { readFile } from 'node:fs/promises';

const CANDIDATES = ['certs/site.pem', 'certs/wildcard.pem'];

async function loadCertificate() {
  try {
    const pem = await Promise.any(CANDIDATES.map((file) => readFile(file, 'utf8')));
    console.log('@certificate-loaded');
    return pem;
  } catch (error) {
    console.warn('@none-readable', error.errors.length);
    if (process.env.NODE_ENV === 'production') throw error;
    console.warn('@using-self-signed');
    return 'self-signed';
  }
}

console.log('@configuring-tls');
try {
  const pem = await loadCertificate();
  console.log('@tls-ready', pem.length);
} finally {
  console.log('@startup-timed');
}
