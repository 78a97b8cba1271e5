exports.transaction = async (work) => {
  for (let run = 0; run < Number(process.env.RUNS); run++) {
    if (process.env.LATER) await new Promise((resolve) => setTimeout(resolve, 40));
    work();
  }
};
