(function () {
  var chat = { version: '2.1', open: false };
  if (typeof window.onChatReady === 'function') window.onChatReady(chat);
})();
