<script lang="ts">
  let { title = 'Uploads' }: { title?: string } = $props();
  let done = $state<string[]>([]);
  const label = $derived(`${done.length} of 2`);

  async function upload(name: string, ms: number) {
    console.log('@sending', name);
    await new Promise((resolve) => setTimeout(resolve, ms));
    done.push(name);
    console.log('@sent', name);
  }

  Promise.all([upload('cover.png', 150), upload('notes.txt', 30)]).then(() => console.log('@all-sent'));
  queueMicrotask(() => console.log('@progress-shown'));
  console.log('@queued');
</script>

<h2>{title}: {label}</h2>
