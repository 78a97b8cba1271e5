const known = new Map();

async function lookUp(orders, state) {
  if (known.has(state)) return known.get(state);
  const order = await orders.find({ state }, null);
  if (order) known.set(state, order);
  return order;
}

export async function firstOpen(orders) {
  for (;;) {
    const order = await lookUp(orders, "open").catch(() => null);
    if (order) return order;
  }
}
