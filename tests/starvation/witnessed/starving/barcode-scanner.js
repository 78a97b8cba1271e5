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
    code = await camera
      .grab()
      .then(decode)
      .catch(() => null);
  }
  return code;
}
