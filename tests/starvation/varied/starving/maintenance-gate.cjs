const { readFile } = require('node:fs/promises');

module.exports = function maintenanceGate(statusFile) {
  let status;

  async function currentStatus() {
    status ??= await readFile(statusFile, 'utf8');
    return status;
  }

  return async function middleware(request, response, next) {
    while ((await currentStatus()).includes('maintenance')) {
      response.heldRequests++;
    }
    next();
  };
};
