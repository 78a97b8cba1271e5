<script>
  let count = 0;
  $: console.log('@total', count);

  function add() {
    count += 1;
    console.log('@added');
    setTimeout(() => console.log('@later'), 50);
  }
  console.log('@script');
</script>

<button on:click={add}>{count}</button>
