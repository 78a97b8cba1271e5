window.maps = { zoom: 12 };
window.initMap();
