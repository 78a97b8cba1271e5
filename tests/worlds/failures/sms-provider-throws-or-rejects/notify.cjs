const sms = require('./sms.cjs');

async function sendCode(phone) {
  console.log('@sending');
  try {
    await sms.send(phone, 'Your code is 4821');
    console.log('@sent-by-sms');
    return 'sms';
  } catch (error) {
    console.warn('@sms-failed', error.message);
    if (error.retryable) console.log('@retry-queued');
    return 'email';
  }
}

sendCode('+15550100').then((channel) => console.log('@channel-recorded', channel));
console.log('@prompt-shown');
