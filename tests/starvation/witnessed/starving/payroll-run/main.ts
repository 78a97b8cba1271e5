import { Dispatcher, type Issue } from './dispatcher.ts';
import { Inbox } from './inbox.ts';

export function startPayroll(issue: Issue, employees: string[]) {
  const inbox = new Inbox<string>();
  for (const id of employees) inbox.add(id);
  const done = new Dispatcher(inbox, issue).run(8);
  return { done, addStarter: (id: string) => inbox.add(id), close: () => inbox.close() };
}
