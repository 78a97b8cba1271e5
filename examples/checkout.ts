export async function saveOrder(order: { id: string }) {
  const spinner = setTimeout(() => console.log('still saving'), 300);
  queueMicrotask(() => console.log('form locked'));
  console.log('saving', order.id);
  try {
    const reply = await fetch('/api/orders', { method: 'POST', body: JSON.stringify(order) });
    if (!reply.ok) throw new Error(`status ${reply.status}`);
    console.log('saved');
  } catch (error) {
    console.error('not saved', error);
  } finally {
    clearTimeout(spinner);
  }
}
