const thread = document.getElementById('thread');

async function openEditor() {
  console.log('@editor-requested');
  try {
    const { createEditor } = await import('./editor.js');
    createEditor(thread, { onReady: () => console.log('@toolbar-ready') });
    console.log('@editor-created');
  } catch (error) {
    thread.append(document.createElement('textarea'));
    console.warn('@plain-textarea', error.message);
  }
}

document.getElementById('reply').addEventListener('click', () => {
  openEditor().then(() => console.log('@draft-restored'));
  queueMicrotask(() => console.log('@placeholder-shown'));
});
thread.addEventListener('click', () => console.log('@thread-activated'));

document.addEventListener('DOMContentLoaded', () => console.log('@anchors-linked'));
console.log('@comments', thread.querySelectorAll('.comment').length);
