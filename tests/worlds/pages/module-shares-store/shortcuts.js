window.shortcuts = { n: 'new note', '/': 'search' };
document.dispatchEvent(new CustomEvent('shortcuts:ready'));
