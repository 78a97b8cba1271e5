export function* load() {
  const user = yield 'fetch';
  if (!user) console.log('@no-user');
  console.log('@loaded');
}

export function* guarded() {
  try {
    yield 'fetch';
  } catch {
    console.log('@failed');
  }
  console.log('@ended');
}
