// runtimes: browser
function save(event) {
  console.log('save', event.type);
  queueMicrotask(() => console.log('saved'));
}
document.body.innerHTML = '<button id="save" onclick="save(event)">Save</button>';
document.getElementById('save').click();
console.log('end');
