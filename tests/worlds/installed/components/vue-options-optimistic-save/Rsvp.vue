<template>
  <div class="event-card" @click="expand">
    <h3>Spring meetup</h3>
    <a href="/rsvp" @click.stop.prevent="send">{{ saving ? 'Saving' : 'I am going' }}</a>
  </div>
</template>

<script>
export default {
  data: () => ({ saving: false }),
  watch: {
    saving(busy) {
      if (busy) console.log('@spinner-on');
      else console.log('@spinner-off');
    },
  },
  created() {
    this.$nextTick(() => console.log('@card-measured'));
    console.log('@created');
  },
  mounted() {
    console.log('@mounted');
  },
  methods: {
    expand() {
      console.log('@expanded');
    },
    send() {
      if (this.saving) return;
      this.saving = true;
      fetch('/api/rsvp', { method: 'POST' })
        .then((response) => (response.ok ? console.log('@seat-booked') : console.warn('@event-full')))
        .catch(() => console.error('@offline'))
        .finally(() => (this.saving = false));
      console.log('@sent');
    },
  },
};
</script>
