<script>
export default {
  props: { page: Number },
  data: () => ({ posts: [], isOpen: false }),
  computed: {
    count() {
      return this.posts.length;
    },
  },
  watch: {
    isOpen() {
      console.log('@opened');
    },
  },
  created() {
    console.log('@created');
    this.load();
  },
  mounted() {
    console.log('@mounted');
  },
  methods: {
    load() {
      fetch('/api/posts')
        .then((response) => response.json())
        .then((body) => {
          this.posts = body.items;
          console.log('@loaded');
        })
        .catch((error) => console.log('@failed', error));
    },
    toggle() {
      this.isOpen = !this.isOpen;
      console.log('@toggled');
      this.$nextTick(() => console.log('@shown'));
    },
  },
};
</script>

<template>
  <button @click="toggle">{{ count }}</button>
  <p v-for="post in posts" v-show="isOpen" :key="post">{{ post }}</p>
</template>
