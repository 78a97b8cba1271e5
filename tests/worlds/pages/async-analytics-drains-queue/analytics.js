(function () {
  const waiting = window.analyticsQueue || [];
  window.analyticsQueue = { push: (send) => send() };
  waiting.forEach((send) => send());
})();
