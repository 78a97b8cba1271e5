for (const attempt of [1, 2, 3]) {
  try {
    console.log('attempt', attempt, require('./flaky.cjs'));
  } catch (error) {
    console.log('attempt', attempt, error.message);
  }
}
