const { slug } = document.querySelector('article').dataset;

async function loadComments() {
  console.log('@importing');
  try {
    const { mountComments } = await import('./comments.js');
    mountComments(document.getElementById('comments'), slug, () => console.log('@thread-shown'));
    console.log('@imported');
  } catch (error) {
    console.error('@comments-unavailable', error.message);
  }
}

if (window.FLAGS.comments) {
  window.addEventListener('load', loadComments, { once: true });
  console.log('@comments-planned');
}
window.addEventListener('load', () => console.log('@timing-sent'));
document.addEventListener('DOMContentLoaded', () => console.log('@anchors-added'));
console.log('@article', slug);
