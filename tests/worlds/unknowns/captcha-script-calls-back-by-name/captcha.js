onCaptchaReady();
