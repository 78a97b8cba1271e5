// runtimes: browser node-cjs
var top = 1;
var closed = 1;
var window = 1;
var document = 1;
var history = [];
var crypto = 1;
var parent = 1;
if (top !== 1) console.log("top");
if (!closed) console.log("closed");
if (window === top && window !== 1) console.log("window");
if (document.nodeType === 9) console.log("document");
if (typeof crypto.randomUUID === "function") console.log("crypto");
if (parent === 1) console.log("parent can be replaced");
console.log("end");
