class InvoiceEditor {
  constructor(table) {
    this.body = table.tBodies[0];
    this.observer = new MutationObserver(() => this.renumber());
    this.observer.observe(this.body, { childList: true, subtree: true });
  }

  renumber() {
    Array.from(this.body.rows).forEach((row, index) => {
      if (row.classList.contains('subtotal')) return;
      row.cells[0].textContent = `${index + 1}.`;
    });
  }

  addLine(description, amount) {
    const row = this.body.insertRow();
    row.insertCell();
    row.insertCell().textContent = description;
    row.insertCell().textContent = amount.toFixed(2);
    return row;
  }

  destroy() {
    this.observer.disconnect();
  }
}
