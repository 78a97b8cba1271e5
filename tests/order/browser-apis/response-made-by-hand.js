// runtimes: browser node-cjs
async function main() {
  const response = new Response('{"id":7}', { status: 404, headers: { 'X-Trace': 'abc' } });
  console.log(response.ok, response.headers.get('x-trace'));
  const { id } = await response.json();
  console.log('id', id);
  await response.text().catch((error) => console.log(error.name));
}
main();
Promise.resolve()
  .then(() => console.log('round 1'))
  .then(() => console.log('round 2'))
  .then(() => console.log('round 3'))
  .then(() => console.log('round 4'));
