(function (cms) {
  'use strict';

  cms.assetLinks = function (editor, options) {
    var base = options.assetBase || '/uploads/';

    function resolve(path) {
      return /^https?:/.test(path) ? path : base + path.split('/').pop();
    }

    function rewrite(link) {
      var wanted = resolve(link.getAttribute('href'));
      if (link.href !== wanted) {
        link.setAttribute('href', wanted);
      }
    }

    var watcher = new MutationObserver(function () {
      Array.prototype.forEach.call(editor.querySelectorAll('a[download][href]'), rewrite);
    });

    watcher.observe(editor, { subtree: true, childList: true, attributes: true, attributeFilter: ['href'] });
    return { destroy: watcher.disconnect.bind(watcher) };
  };
})((window.cms = window.cms || {}));
