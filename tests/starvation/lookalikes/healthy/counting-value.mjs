let count = 0;
const meter = { valueOf: () => count++ };
while (meter < 5) await null;
