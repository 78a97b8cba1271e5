import createDebug from 'debug';
import { z } from 'zod';

const debug = createDebug('app:signup');
const taken = new Set(['admin', 'root']);

async function isFree(name) {
  console.log('@checking', name);
  await new Promise((resolve) => setTimeout(resolve, 100));
  console.log('@checked');
  return !taken.has(name);
}

const Signup = z.object({
  name: z.string().min(3).refine(isFree, 'name is taken'),
  age: z.number().int(),
});

async function signUp(form) {
  debug('validating %s', form.name);
  const result = await Signup.safeParseAsync(form);
  if (!result.success) return console.log('@rejected', result.error.issues.length);
  console.log('@created', result.data.name);
}

setTimeout(() => console.log('@spinner'), 40);
signUp({ name: 'admin', age: 31 });
console.log('@submitted');
