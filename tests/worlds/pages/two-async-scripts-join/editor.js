arrivals.editor({
  attach(field, words) {
    field.dataset.words = words.length;
  },
});
