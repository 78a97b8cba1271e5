class LeaveBalance {
  constructor(panel, allowance) {
    this.panel = panel;
    this.allowance = allowance;
    this.output = panel.querySelector('output');
    this.refresh = this.refresh.bind(this);
    new MutationObserver(this.refresh).observe(panel, { childList: true, subtree: true });
  }

  get booked() {
    const rows = [...this.panel.querySelectorAll('tr[data-days]')];
    return rows.reduce((sum, row) => sum + Number(row.dataset.days), 0);
  }

  refresh() {
    const remaining = this.allowance - this.booked;
    const label = `${remaining} days left`;
    if (this.output.textContent === label) return;
    if (remaining < 0) {
      this.output.innerHTML = `<strong>${-remaining} days over allowance</strong>`;
    } else {
      this.output.textContent = label;
    }
  }

  addRequest(title, days) {
    const row = this.panel.querySelector('tbody').insertRow();
    row.dataset.days = days;
    row.insertCell().textContent = title;
    row.insertCell().textContent = days;
  }
}
