const pending = new Map();

export function reply(id) {
  pending.get(id)?.();
}

export async function ask(id) {
  const answer = new Promise((resolve) => {
    pending.set(id, resolve);
    setTimeout(resolve, 300);
  });
  setTimeout(() => console.log('@slow'), 100);
  await answer;
  console.log('@answered');
}
