// runtimes: browser
const form = document.body.appendChild(document.createElement('form'));
form.innerHTML = '<label>Agree <input type="checkbox" name="agree"></label><button>Send</button>';
const box = form.querySelector('input[type=checkbox]');
for (const type of ['click', 'input', 'change']) {
  form.addEventListener(type, (event) => console.log(type, event.target.tagName, box.checked));
}
form.addEventListener('submit', async (event) => {
  event.preventDefault();
  console.log('submit');
  await null;
  console.log('sent');
});
form.querySelector('label').click();
form.querySelector('button').click();
form.lastChild.disabled = true;
form.lastChild.click();
console.log('end');
