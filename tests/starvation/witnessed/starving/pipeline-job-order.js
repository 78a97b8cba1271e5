const RANK = { failed: 0, running: 1, queued: 2, passed: 3 };

class JobList extends HTMLElement {
  #observer = new MutationObserver((records) => this.#changed(records));

  connectedCallback() {
    this.#observer.observe(this, { childList: true, subtree: true, attributeFilter: ['status'] });
  }

  disconnectedCallback() {
    this.#observer.disconnect();
  }

  #changed(records) {
    if (this.hasAttribute('manual-order')) return;
    if (records.some((record) => record.type === 'attributes' || record.addedNodes.length > 0)) {
      this.#arrange();
    }
  }

  #arrange() {
    const jobs = [...this.children];
    if (jobs.length < 2) return;
    jobs.sort((a, b) => RANK[a.getAttribute('status')] - RANK[b.getAttribute('status')]);
    jobs.forEach((job) => this.appendChild(job));
  }
}

customElements.define('job-list', JobList);
