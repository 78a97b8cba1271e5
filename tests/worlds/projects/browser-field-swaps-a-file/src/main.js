import { track } from 'beacon-queue';

function onFlush(events) {
  console.log('@flushed', events.length);
}

document.title = 'Pricing';
track('page_view', onFlush);
track('banner_seen', onFlush);
setTimeout(() => console.log('@banner-shown'), 40);
queueMicrotask(() => console.log('@hydrated'));
console.log('@rendered');
