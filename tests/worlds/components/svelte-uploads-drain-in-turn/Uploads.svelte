<script>
  let { paused = false } = $props();
  let sent = $state(0);

  async function upload(name) {
    const response = await fetch(`/api/files/${name}`, { method: 'PUT' });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    sent += 1;
  }

  async function drain() {
    console.log('@draining');
    try {
      await upload('cover.png');
      console.log('@cover-sent');
      await upload('notes.txt');
      console.log('@notes-sent');
    } catch (error) {
      console.warn('@retry-later', error.message);
    } finally {
      console.log('@progress-hidden');
    }
  }

  console.log('@queue-restored');
  Promise.resolve().then(() => console.log('@thumbnails-made'));
  if (!paused) drain();
  console.log('@instance');
</script>

<progress value={sent} max="2"></progress>
