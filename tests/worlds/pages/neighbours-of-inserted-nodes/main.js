const [note, hint, first] = ['p', 'p', 'li'].map((tag) => document.createElement(tag));
const list = document.querySelector('.list');
document.body.append(note);
list.after(hint);
list.prepend(first);
if (note.previousElementSibling === hint) console.log('@before-note');
if (hint.parentNode === document.body) console.log('@in-body');
if (list.lastChild === first) console.log('@only');
console.log('@placed');
