async function refresh(badge) {
  console.log('@checking', badge.dataset.sku);
  try {
    const response = await fetch(`/api/stock/${badge.dataset.sku}`);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    badge.textContent = 'In stock';
    console.log('@in-stock');
  } catch (error) {
    badge.hidden = true;
    console.warn('@unknown-stock', error.message);
  }
  console.log('@settled');
}

if (document.querySelector('.preorder')) console.log('@preorder');
document.querySelectorAll('[data-sku]').forEach((badge) => refresh(badge));
queueMicrotask(() => console.log('@idle'));
console.log('@wired');
