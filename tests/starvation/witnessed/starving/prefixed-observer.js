const Observer = window.MutationObserver;
const banner = document.createElement("div");

new Observer(() => {
  banner.textContent = "Saved";
}).observe(banner, { childList: true });

banner.textContent = "Saving";
