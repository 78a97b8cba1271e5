const { validate } = require('./rules.cjs');

const errors = {};
const addError = (field, message) => Object.assign(errors, { [field]: message });
const isClean = () => Object.keys(errors).length === 0;

async function submit(email) {
  console.log('@validating');
  validate(email, (message) => addError('email', message));
  console.log('@rules-started');
  await new Promise((resolve) => setTimeout(resolve, 40));
  if (!isClean()) {
    console.warn('@field-highlighted', errors.email);
    console.warn('@focus-moved');
  }
  console.log('@button-enabled');
}

submit('ada@example.test');
console.log('@submitted');
