process.stdout.write('0 problems');
