export const format = (pounds) => `£${pounds.toFixed(2)}`;
