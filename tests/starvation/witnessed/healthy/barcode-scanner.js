const SCAN_INTERVAL = 30;
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Camera {
  track = null;

  attach(track) {
    this.track = track;
  }

  async grab() {
    if (!this.track) throw new Error('camera is not ready');
    return this.track.nextFrame();
  }
}

export async function scanOnce(camera, decode) {
  let code = null;
  while (code === null) {
    const attempt = camera.grab().then(decode).catch(() => null);
    [code] = await Promise.all([attempt, pause(SCAN_INTERVAL)]);
  }
  return code;
}
