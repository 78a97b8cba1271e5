function Outline(article) {
  this.article = article;
  this.observer = new MutationObserver(this.refresh.bind(this));
  this.refresh();
}

Outline.prototype.refresh = function () {
  this.observer.disconnect();
  try {
    this.render();
  } finally {
    this.observer.observe(this.article, { childList: true, subtree: true });
  }
};

Outline.prototype.render = function () {
  var nav = this.article.querySelector('.outline');
  if (!nav) return;
  var links = [].map.call(this.article.querySelectorAll('h2, h3'), function (heading) {
    var a = document.createElement('a');
    a.href = '#' + heading.id;
    a.textContent = heading.textContent;
    return a;
  });
  nav.replaceChildren.apply(nav, links);
};
