process.stdout.write('app-1.0.0.tgz');
