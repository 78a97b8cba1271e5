const label = document.querySelector('.label');
if (label.firstChild.nodeType === Node.TEXT_NODE) console.log('@plain');
if (label.lastChild.nodeValue) console.log('@worded');
console.log('@read');
