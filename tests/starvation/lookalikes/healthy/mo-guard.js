function go(el) { new MutationObserver(() => { if (el.title !== 'x') el.title = 'x'; }).observe(el, { attributes: true }); el.title = 'y'; }
