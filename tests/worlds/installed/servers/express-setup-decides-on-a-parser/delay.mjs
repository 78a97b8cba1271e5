export const delay = (req, res, next) => setTimeout(next, 5);
