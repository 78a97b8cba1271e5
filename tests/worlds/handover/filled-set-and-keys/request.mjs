export const addRoles = (roles) => roles.add(process.env.ROLE ?? 'guest');

export function addHeaders(headers) {
  for (const name of process.env.HEADERS?.split(',') ?? []) headers[name] = 'any';
}
