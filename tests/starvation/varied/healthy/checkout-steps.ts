type Step = 'cart' | 'address' | 'payment' | 'done';

async function record(trail: Step[], step: Step): Promise<void> {
  trail.push(step);
}

export async function walkThrough(): Promise<Step[]> {
  const trail: Step[] = [];
  let step: Step = 'cart';
  wizard: for (;;) {
    await record(trail, step);
    switch (step) {
      case 'cart':
        step = 'address';
        break;
      case 'address':
        step = 'payment';
        continue;
      case 'payment':
        step = 'done';
        break;
      default:
        break wizard;
    }
  }
  return trail;
}
