export function mountComments(element, slug, onMounted) {
  element.dataset.thread = slug;
  queueMicrotask(onMounted);
}
