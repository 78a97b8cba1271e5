const resolved = Promise.resolve();
function animate(ball) {
  (function frame() {
    ball.x = (ball.x + 1) % 640;
    resolved.then(frame);
  })();
}
