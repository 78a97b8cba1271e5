<script module>
  let request;

  function ratesAreUp() {
    request ??= fetch('/api/rates').then((response) => response.ok);
    return request;
  }
  console.log('@module');
</script>

<script>
  let label = $state('...');

  async function convert() {
    console.log('@converting');
    try {
      if (!(await ratesAreUp())) throw new Error('no rates');
      label = '18 EUR';
      console.log('@converted');
    } catch (error) {
      label = '20 USD';
      console.warn('@base-currency', error.message);
    }
  }

  convert().then(() => console.log('@price-announced'));
  queueMicrotask(() => console.log('@placeholder-sized'));
  console.log('@instance');
</script>

<span>{label}</span>
