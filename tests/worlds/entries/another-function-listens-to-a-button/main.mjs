const button = document.createElement('button');

export function start() {
  button.addEventListener('click', () => console.log('@clicked'));
}

export function press() {
  button.click();
  console.log('@pressed');
}

export function highlight() {
  button.classList.add('on');
  console.log('@highlighted');
}
