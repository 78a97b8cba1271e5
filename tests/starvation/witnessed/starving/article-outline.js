function Outline(article) {
  this.article = article;
  this.render();
  this.observer = new MutationObserver(this.onMutate.bind(this));
  this.observer.observe(article, { childList: true, subtree: true });
}

Outline.prototype.onMutate = function (records) {
  for (var i = 0; i < records.length; i++) {
    if (records[i].type === 'childList') {
      this.render();
      break;
    }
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
