export const minutes = (seconds) => `${Math.round(Number(seconds) / 60)} min`;
