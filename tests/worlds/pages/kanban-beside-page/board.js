const board = document.getElementById('board');
const card = document.getElementById('card');
const done = document.getElementById('done');

board.addEventListener('card:moved', async (event) => {
  console.log('@saving', event.detail.column);
  await Promise.resolve();
  console.log('@saved');
});
board.addEventListener('click', () => console.log('@board-active'));
document.getElementById('advance').addEventListener('click', () => {
  done.append(card);
  card.dispatchEvent(new CustomEvent('card:moved', { bubbles: true, detail: { column: done.id } }));
  console.log('@moved');
});

document.addEventListener('DOMContentLoaded', () => console.log('@board-ready'));
if (done.children.length === 0) console.log('@nothing-done');
