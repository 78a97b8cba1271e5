<script>
  let status = $state('checking');
  const label = $derived(status === 'known' ? 'In stock' : 'Ask in store');

  async function checkStock(sku) {
    console.log('@checking', sku);
    try {
      const response = await fetch(`/api/stock/${sku}`);
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      status = 'known';
      console.log('@in-stock');
    } catch (error) {
      status = 'unknown';
      console.warn('@lookup-failed', error.message);
    }
  }

  checkStock('lamp-04').then(() => console.log('@badge-ready'));
  queueMicrotask(() => console.log('@view-counted'));
  console.log('@initialised');
</script>

<p class:muted={status !== 'known'}>{label}</p>

<style>
  .muted {
    opacity: 0.6;
  }
</style>
