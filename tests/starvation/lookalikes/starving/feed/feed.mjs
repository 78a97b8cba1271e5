export default async function* () { for (;;) yield 'hello'; }
