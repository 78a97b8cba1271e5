<script>
  let { deck = 'verbs' } = $props();
  let cards = $state([]);

  async function openDeck(name) {
    console.log('@opening', name);
    return [{ front: 'ir', back: 'to go' }, { front: 'ver', back: 'to see' }];
  }

  setTimeout(() => console.log('@hint-offered'), 40);
  openDeck(deck)
    .then((loaded) => {
      cards = loaded;
      console.log('@dealt', loaded.length);
    })
    .finally(() => console.log('@spinner-off'));
  queueMicrotask(() => console.log('@streak-read'));
  console.log('@session-started');
</script>

{#each cards as card}
  <p>{card.front}</p>
{/each}
