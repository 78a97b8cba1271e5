// runtimes: browser
closed = true;
top = null;
if (!closed && top) console.log("ignored");
(function () {
  "use strict";
  for (const assign of [() => (closed = true), () => (document = null), () => (navigator = null)]) {
    try {
      assign();
      console.log("assigned");
    } catch (error) {
      if (error instanceof TypeError) console.log("refused");
    }
  }
})();
