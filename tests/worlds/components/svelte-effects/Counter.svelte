<script>
  let count = $state(0);
  $effect(() => console.log('@effect', count));

  function add() {
    count += 1;
    setTimeout(() => console.log('@later'), 50);
  }
  console.log('@script');
</script>

<button onclick={add}>{count}</button>
