function audit(action) {
  console.log('@audit', action);
}

async function persist(order) {
  await new Promise((resolve) => setTimeout(resolve, 10));
  console.log('@persisted', order.id);
}

export async function handler(event) {
  if (!event.order) return { statusCode: 400 };
  audit('order.create');
  const saving = persist(event.order);
  queueMicrotask(() => console.log('@metric-sent'));
  if (event.order.gift) console.log('@gift-wrap');
  await saving;
  console.log('@responding');
  return { statusCode: 201 };
}

console.log('@cold-start');
