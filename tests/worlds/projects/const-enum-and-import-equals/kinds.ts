export const enum Kind { Quick = 1, Slow }
