(function () {
  const settings = { position: 'bottom', text: 'We use cookies.' };

  function ready(callback) {
    if (document.readyState === 'loading') {
      document.addEventListener('DOMContentLoaded', callback);
    } else {
      callback();
    }
  }

  console.log('@version', '2.3.0');
  ready(() => {
    const banner = document.createElement('aside');
    banner.className = `consent consent-${settings.position}`;
    banner.textContent = settings.text;
    document.body.append(banner);
    console.log('@inserted');
    setTimeout(() => console.log('@slid-in'), 100);
  });
  window.ConsentBanner = { settings };
  console.log('@exposed');
})();
