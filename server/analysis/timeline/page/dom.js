// The only ways in which the page makes elements. Text always goes in as text, never as markup.

/** @template {keyof HTMLElementTagNameMap} T @param {T} tag @param {string} [className] @param {string} [text] */
function element(tag, className = "", text = "") {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.textContent = text;
  return made;
}

/** @param {string} id */
function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/** Leaves alone the children that stay, which spares their layout. @param {Element} parent @param {Element[]} children */
function updateChildren(parent, children) {
  const wanted = new Set(children);
  for (const child of Array.from(parent.children)) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** @param {string} caption */
function captionNodes(caption) {
  return caption.split(CODE_MARK).map((part, index) => (index % 2 ? element("code", "", part) : part));
}
