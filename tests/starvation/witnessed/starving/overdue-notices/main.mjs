import { createDispatcher } from './dispatcher.mjs';

const mailer = {
  spool: [],
  async offer(notice) {
    if (this.spool.length >= 2) return false;
    this.spool.push(notice);
    setTimeout(() => this.spool.shift(), 100);
    return true;
  },
};
const dispatch = createDispatcher(mailer);

export function remind(patron, title) {
  dispatch({ to: patron.email, subject: `${title} is overdue` });
}
