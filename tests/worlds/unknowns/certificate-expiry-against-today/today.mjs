Date.now = () => Date.parse(process.env.NOW);
