(function () {
  const settings = { greeting: 'How can we help?' };

  async function mount() {
    const bubble = document.createElement('div');
    bubble.className = 'chat-bubble';
    document.body.appendChild(bubble);
    console.log('@bubble-added');
    bubble.textContent = await Promise.resolve(settings.greeting);
    console.log('@greeted');
  }

  console.log('@embed');
  if (document.readyState === 'loading') {
    document.addEventListener('DOMContentLoaded', mount, { once: true });
    console.log('@waiting-for-dom');
  } else {
    mount();
  }
  window.Chat = { settings };
  console.log('@api-exposed');
})();
