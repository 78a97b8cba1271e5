interface Pad { pressed: string[] }

class PadStates implements AsyncIterableIterator<string[]> {
  #pad: Pad;

  constructor(pad: Pad) {
    this.#pad = pad;
  }

  next(): Promise<IteratorResult<string[]>> {
    return Promise.resolve({ done: false, value: [...this.#pad.pressed] });
  }

  [Symbol.asyncIterator]() {
    return this;
  }
}

export async function waitForStart(pad: Pad): Promise<void> {
  for await (const buttons of new PadStates(pad)) {
    if (buttons.includes('start')) return;
  }
}
