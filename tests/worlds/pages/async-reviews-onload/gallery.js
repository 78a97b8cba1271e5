document.getElementById('gallery').classList.add('ready');
