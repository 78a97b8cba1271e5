analytics.track('open');
console.log('@tracked');

if (typeof jQuery !== 'undefined') console.log('@plugins');
console.log('@ready');
