const MAX_ATTEMPTS = 5;

function deliver(transport, message) {
  if (!/^\+\d{7,15}$/.test(message.to)) {
    return Promise.reject(new Error(`bad number: ${message.to}`));
  }
  return transport.post('/messages', message);
}

async function send(transport, message, attempt = 0) {
  try {
    return await deliver(transport, message);
  } catch (error) {
    if (attempt >= MAX_ATTEMPTS) throw error;
    return send(transport, message, attempt++);
  }
}

module.exports = { send };
