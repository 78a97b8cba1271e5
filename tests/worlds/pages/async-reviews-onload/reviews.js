window.Reviews = {
  scores: [4, 5, 3],
  average() {
    return this.scores.reduce((sum, score) => sum + score, 0) / this.scores.length;
  },
};
