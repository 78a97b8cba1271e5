const menu = document.getElementById('menu');

async function fillMenu() {
  menu.textContent = 'Loading';
  console.log('@menu-placeholder');
  if (await window.signedIn) {
    menu.textContent = 'Sign out';
    console.log('@member-menu');
  } else {
    menu.textContent = 'Sign in';
    console.log('@guest-menu');
  }
}

queueMicrotask(() => console.log('@shortcuts-bound'));
fillMenu().then(() => console.log('@menu-announced'));
document.addEventListener('DOMContentLoaded', () => console.log('@forms-enhanced'));
window.addEventListener('load', () => console.log('@prefetch-started'));
console.log('@account');
