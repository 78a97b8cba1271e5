const MIN_QUANTITY = 1;

function readLine(line) {
  return { quantity: Number(line.dataset.qty), stock: Number(line.dataset.stock) };
}

function normalize(line) {
  const { quantity, stock } = readLine(line);
  if (quantity > stock) {
    line.dataset.qty = stock;
    line.title = `Only ${stock} left`;
  } else if (quantity < MIN_QUANTITY) {
    line.dataset.qty = MIN_QUANTITY;
  }
}

function enforceStock(form) {
  const observer = new MutationObserver((records) => {
    for (const { target } of records) normalize(target);
  });
  observer.observe(form, { subtree: true, attributeFilter: ['data-qty', 'data-stock'] });
  return observer;
}
