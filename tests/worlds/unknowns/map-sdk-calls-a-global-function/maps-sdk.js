window.initMap();
