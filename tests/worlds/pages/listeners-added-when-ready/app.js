function save() {
  later(() => console.log('@saved'));
  console.log('@saving');
}

document.addEventListener('DOMContentLoaded', () => {
  document.getElementById('app').addEventListener('click', () => console.log('@app'));
  document.getElementById('save').addEventListener('click', () => console.log('@second'));
  console.log('@ready');
});
