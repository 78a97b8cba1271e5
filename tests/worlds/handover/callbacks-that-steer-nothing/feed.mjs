const visitors = [];

export const socket = { emit() {} };

export function send() {
  for (let item = 0; item < Number(process.env.CALLS ?? 0); item++) visitors.forEach((visit) => visit(item));
}

export function each(visit) {
  visitors.push(visit);
  send();
}
