interface Pointer {
  x: number;
  y: number;
  down: boolean;
}

function positions(pointer: Pointer): ReadableStream<[number, number]> {
  return new ReadableStream({
    pull(controller) {
      if (pointer.down) controller.enqueue([pointer.x, pointer.y]);
      else controller.close();
    },
  });
}

export async function paint(pointer: Pointer, dab: (x: number, y: number) => void): Promise<void> {
  const reader = positions(pointer).getReader();
  for (;;) {
    const { done, value } = await reader.read();
    if (done) return;
    dab(value[0], value[1]);
  }
}
