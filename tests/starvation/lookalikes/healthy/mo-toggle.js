function go(el) { new MutationObserver(() => { el.classList.toggle('on', true); el.removeAttribute('hidden'); el.style.color = 'red'; }).observe(el, { attributes: true }); el.id = 'a'; }
