<script module lang="ts">
  const RATES: Record<string, number> = { SPRING: 0.1 };
  console.log('@rates-loaded');
</script>

<script lang="ts">
  let discount = $state<number>(0);
  const total = $derived(40 * (1 - discount));

  async function rateFor(code: string): Promise<number> {
    return RATES[code];
  }

  async function apply(): Promise<void> {
    setTimeout(() => console.log('@banner-hidden'), 100);
    console.log('@applying');
    discount = await rateFor('SPRING');
    console.log('@applied');
  }

  rateFor('SPRING').then((rate) => console.log('@offer', rate));
  console.log('@created');
</script>

<button onclick={apply}>Apply coupon</button>
<p>Total: {total}</p>
