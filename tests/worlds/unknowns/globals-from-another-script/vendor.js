window.analytics = { track() {} };
