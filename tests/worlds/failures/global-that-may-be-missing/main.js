'use strict';

console.log('@starting');
try {
  showBanner();
} catch {
  console.warn('@no-banner');
}
try {
  theme = 'dark';
} catch {
  console.warn('@no-theme');
}
console.log('@started');
