const context = document.querySelector('canvas').getContext('2d');
const ball = { x: 50, y: 20, dx: 3, dy: 2 };
let paddle = 100;
let misses = 0;

addEventListener('keydown', ({ key }) => {
  paddle += key === 'ArrowUp' ? -10 : 10;
});

function step() {
  ball.x += ball.dx;
  ball.y += ball.dy;
  if (ball.y < 0 || ball.y > 200) ball.dy = -ball.dy;
  if (ball.x > 300) ball.dx = -ball.dx;
  if (ball.x < 0) {
    ball.dx = -ball.dx;
    if (Math.abs(ball.y - paddle) > 20) console.log('missed', ++misses);
  }
  context.clearRect(0, 0, 300, 200);
  context.fillRect(ball.x, ball.y, 4, 4);
  requestAnimationFrame(step);
}

console.log('edit me');
step();
