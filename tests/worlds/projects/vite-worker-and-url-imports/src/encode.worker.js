importScripts('/vendor/lame.js');
self.onmessage = ({ data }) => self.postMessage(lame.encode(data));
