document.getElementById('shop').textContent = 'Open';
onShopReady();
