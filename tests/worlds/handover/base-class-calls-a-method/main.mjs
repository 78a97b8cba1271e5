import { Service } from './service.mjs';

class Mailer extends Service {
  start() {
    console.log('@mailer-started');
  }
}

console.log('@creating');
new Mailer();
console.log('@created');
