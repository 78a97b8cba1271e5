exports.defer = (label: string): void => process.nextTick(() => console.log(label));
