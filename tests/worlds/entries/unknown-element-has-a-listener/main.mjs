document.querySelector('form').addEventListener('submit', () => console.log('@submitted'));

export function send(event) {
  event.target.form.requestSubmit();
  console.log('@sent');
}

export function cancel(event) {
  event.preventDefault();
  console.log('@cancelled');
}
