let stage = 'hello';

export function reconnectLater() {
  setTimeout(() => (stage = 'hello'), 5);
}

export async function shake() {
  while (stage !== 'ready') {
    await null;
    if (stage === 'hello') stage = 'keys';
    else if (stage === 'keys') stage = 'ready';
  }
}
