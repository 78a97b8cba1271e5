export function writeReport() {
  if (process.env.BROKEN === 'write') throw new Error('template not found');
}
