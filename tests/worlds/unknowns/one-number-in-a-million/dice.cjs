const rolls = process.env.ROLLS.split(',').map(Number);

Math.random = () => rolls.shift();
