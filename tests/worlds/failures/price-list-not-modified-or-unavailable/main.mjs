const cached = { etag: '"v7"', prices: [] };

async function refresh() {
  const response = await fetch('https://prices.invalid/list', { headers: { 'if-none-match': cached.etag } });
  if (response.status === 304) {
    console.log('@not-modified');
    return;
  }
  if (!response.ok) throw new Error(`status ${response.status}`);
  console.log('@downloading');
  cached.prices = await response.json();
  console.log('@cache-updated');
}

refresh()
  .catch((error) => console.warn('@serving-stale', error.message))
  .finally(() => console.log('@shop-open'));
console.log('@refreshing');
