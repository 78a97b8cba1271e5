import { Service } from './service.mjs';

class Mailer extends Service {
  constructor(quiet) {
    super();
    if (!quiet) console.log('@mailer-made');
  }
}

console.log('@creating');
new Mailer(true);
console.log('@created');
