function go(el) { new MutationObserver(() => { el.innerHTML = ''; }).observe(el, { childList: true }); el.append('x'); }
