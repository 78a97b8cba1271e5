console.log('first loads');
