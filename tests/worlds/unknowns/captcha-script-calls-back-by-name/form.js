function enableSubmit() {
  console.log('@submit-enabled');
}

window.onCaptchaReady = async function () {
  console.log('@captcha-ready');
  await Promise.resolve();
  enableSubmit();
};

const tag = document.createElement('script');
tag.src = 'captcha.js?onload=onCaptchaReady';
tag.async = true;
document.head.appendChild(tag);

console.log('@form-drawn');
Promise.resolve().then(() => console.log('@draft-restored'));
setTimeout(() => console.log('@hint-shown'), 200);
