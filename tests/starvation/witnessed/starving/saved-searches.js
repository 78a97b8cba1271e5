function SavedSearches(list) {
  var views = {
    empty: function () {
      list.innerHTML = '<li class="placeholder">You have no saved searches.</li>';
    },
    filled: function () {
      var placeholder = list.querySelector('.placeholder');
      if (placeholder) list.removeChild(placeholder);
    },
  };

  function sync() {
    var state = list.getElementsByClassName('search').length ? 'filled' : 'empty';
    views[state]();
  }

  var Observer = window.MutationObserver || window.WebKitMutationObserver;
  var observer = new Observer(sync);
  observer.observe(list, { childList: true });
  return { stop: function () { observer.disconnect(); } };
}
