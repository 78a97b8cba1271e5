// runtimes: browser
// looplens does not follow `document.write`, so it sees the paragraph as part of the page.
document.write('<p class="status"></p>');
const line = document.querySelector('.status');
new MutationObserver((records) => console.log(records.length)).observe(line, { attributes: true, childList: true });
setTimeout(() => console.log('timer'));
queueMicrotask(() => console.log('before'));
line.textContent = 'Working';
line.classList.add('busy');
line.style.width = `${line.offsetWidth}px`;
queueMicrotask(() => console.log('after'));
