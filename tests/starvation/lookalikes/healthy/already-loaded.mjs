let isLoaded = false;
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
pause(5).then(() => (isLoaded = true));
await pause(20);
while (!isLoaded) await null;
