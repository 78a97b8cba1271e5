document.getElementById('banner').outerHTML = '<p class="widget"></p>';
