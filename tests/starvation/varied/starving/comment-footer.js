class CommentFooter {
  #thread;
  #observer = new MutationObserver(() => this.#refresh());

  constructor(thread) {
    this.#thread = thread;
    this.#observer.observe(thread, { childList: true, subtree: true });
  }

  #refresh() {
    this.#thread.querySelector('footer')?.remove();
    const footer = document.createElement('footer');
    footer.textContent = `${this.#thread.children.length} comments`;
    this.#thread.append(footer);
  }
}
