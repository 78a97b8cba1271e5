const fs = require('node:fs/promises');
const path = require('node:path');

const layouts = {
  article: (page) => `<h1>${page.title}</h1>${page.body}`,
  landing: (page) => `<main>${page.body}</main>`,
};

async function publish(page, outDir) {
  const html = layouts[page.layout](page);
  await fs.writeFile(path.join(outDir, `${page.slug}.html`), html);
}

exports.publishAll = async function (pages, outDir) {
  const errors = new Map();
  let cursor = 0;
  while (cursor < pages.length) {
    const page = pages[cursor];
    const ok = await publish(page, outDir).then(
      () => true,
      (error) => void errors.set(page.slug, error),
    );
    if (ok) cursor++;
  }
  return errors;
};
