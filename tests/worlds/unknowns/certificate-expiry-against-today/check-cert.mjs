const DAY_MS = 86_400_000;
const certificate = { subject: 'shop.example', validTo: '2030-06-01T00:00:00Z' };

async function renew({ subject }) {
  await new Promise((resolve) => setTimeout(resolve, 10));
  console.log('@renewed', subject);
}

const daysLeft = Math.floor((Date.parse(certificate.validTo) - Date.now()) / DAY_MS);

console.log('@inspected', certificate.subject);
if (daysLeft < 0) console.error('@expired');
if (daysLeft < 30) await renew(certificate);
console.log('@next-check-tomorrow');
