'use strict';

function createSpool(smtp, { perDomain = 5, windowMs = 1000 } = {}) {
  const waiting = [];
  const sentInWindow = new Map();
  const bounced = [];
  let draining = false;
  const ticker = setInterval(() => sentInWindow.clear(), windowMs);

  function drain() {
    const mail = waiting.shift();
    if (!mail) {
      draining = false;
      return;
    }
    const domain = mail.to.slice(mail.to.indexOf('@') + 1);
    const sent = sentInWindow.get(domain) || 0;
    if (sent >= perDomain) {
      waiting.push(mail);
    } else {
      sentInWindow.set(domain, sent + 1);
      smtp.deliver(mail, (error) => error && bounced.push({ mail, error }));
    }
    process.nextTick(drain);
  }

  function submit(mail) {
    waiting.push(mail);
    if (draining) return;
    draining = true;
    process.nextTick(drain);
  }

  return { submit, bounced, close: () => clearInterval(ticker) };
}

module.exports = createSpool;
