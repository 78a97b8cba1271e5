const faq = document.querySelector('.faq');

faq.querySelectorAll('.question').forEach((question) => {
  question.addEventListener('click', async () => {
    const answer = question.nextElementSibling;
    answer.hidden = !answer.hidden;
    question.dispatchEvent(new CustomEvent('faq:toggle', { bubbles: true }));
    await Promise.resolve();
    console.log('@measured');
  });
  console.log('@wired', question.textContent);
});

faq.addEventListener('faq:toggle', () => console.log('@toggled'));
faq.addEventListener('click', (event) => {
  if (event.target.closest('.item')) console.log('@tracked');
});
document.addEventListener('DOMContentLoaded', () => console.log('@ready'));
