let controller;

export function cancel() {
  controller.abort();
}

export async function run() {
  const { signal } = (controller = new AbortController());
  await new Promise((resolve) => setTimeout(resolve, 10));
  if (signal.aborted) console.log('@aborted');
  console.log('@ended');
}
