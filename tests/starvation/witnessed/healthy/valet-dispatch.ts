import { setTimeout as sleep } from 'node:timers/promises';

interface Request { ticket: string; bay: number }

const waiting: Request[] = [];
const idle: string[] = ['Ana', 'Bo'];
let dispatching = false;

async function fetchCar(valet: string, request: Request): Promise<void> {
  await sleep(request.bay);
  idle.push(valet);
  void dispatch();
}

async function assign(request: Request): Promise<boolean> {
  const valet = idle.pop();
  if (valet) void fetchCar(valet, request);
  return valet !== undefined;
}

async function dispatch(): Promise<void> {
  if (dispatching) return;
  dispatching = true;
  while (waiting.length > 0 && idle.length > 0) {
    const request = waiting.shift()!;
    if (!(await assign(request))) waiting.push(request);
  }
  dispatching = false;
}

export function requestCar(request: Request): void {
  waiting.push(request);
  void dispatch();
}
