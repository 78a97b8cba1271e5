clearTimeout(process.env.TIMER);
setTimeout(() => console.log('@tooltip'), 0);
setTimeout(() => console.log('@idle'), 50);
