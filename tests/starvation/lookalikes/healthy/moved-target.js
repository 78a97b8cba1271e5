let panel = document.body;
new MutationObserver(() => panel.append('changed')).observe(panel, { childList: true });
panel = document.createElement('div');
