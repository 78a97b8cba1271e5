import { Dispatcher } from './dispatcher.mjs';
import { perMinute } from './quota.mjs';

export function inviteAll(addresses, deliver, limit = 100) {
  const dispatcher = new Dispatcher(perMinute(limit), deliver);
  addresses.forEach((address) => dispatcher.invite(address));
}
