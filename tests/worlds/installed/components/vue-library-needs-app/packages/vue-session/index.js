let user = {};
export const session = { install: (_, options) => (user = options) };
export const useUser = () => user;
