new MutationObserver(() => console.log('@seen')).observe(document.body, { childList: true });
document.querySelector('.list').after(document.createElement('p'));
queueMicrotask(() => console.log('@job'));
