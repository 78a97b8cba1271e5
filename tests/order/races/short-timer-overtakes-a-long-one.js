// runtimes: browser
// Chromium gives timers of 32 ms or more some leeway, so a short one that is due a little later may go first.
setTimeout(() => console.log('due at 50'), 50);
setTimeout(() => setTimeout(() => console.log('due at 55'), 30), 25);
setTimeout(() => console.log('last'), 200);
