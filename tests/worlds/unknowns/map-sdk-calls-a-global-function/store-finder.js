function addMarkers(stores) {
  console.log('@markers', stores.length);
}

function initMap() {
  console.log('@map-created');
  Promise.resolve(['Leeds', 'York']).then(addMarkers);
  console.log('@centred');
}

const tag = document.createElement('script');
tag.async = true;
tag.src = 'maps-sdk.js?callback=initMap';
console.log('@placeholder-shown');
document.body.appendChild(tag);
