<script lang="ts">
  let { title = 'Morning' }: { title?: string } = $props();
  let tracks = $state<string[]>([]);
  let count = $derived(tracks.length);

  const lookUp = async (id: number) => `Track ${id}`;

  async function fill(ids: number[]) {
    for (const id of ids) {
      tracks.push(await lookUp(id));
      console.log('@queued', id);
    }
  }

  fill([4, 9]).then(() => console.log('@filled', count));
  setTimeout(() => console.log('@autoplay'), 100);
  console.log('@created');
</script>

<h2>{title} ({count})</h2>
{#each tracks as track}
  <p>{track}</p>
{/each}
