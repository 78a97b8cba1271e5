globalThis.APP_ROOT = process.env.APP_ROOT ?? process.cwd();
globalThis.__filename = process.argv[1];
