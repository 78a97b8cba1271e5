if (process.env.BUSY) setTimeout(() => {}, 400);
