const prices = [1, 2, 3];
try {
  for (;;) {
    prices.pop().toFixed();
    await null;
  }
} catch {}
