window.Charts = { kinds: ['bar', 'line'] };
