export async function readSettings() {
  return JSON.parse(document.getElementById('settings').textContent);
}
