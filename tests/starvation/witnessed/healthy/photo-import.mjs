export class PhotoImporter {
  #running = new Map();

  async import(upload) {
    while (this.#running.has(upload.photo.id)) {
      await this.#running.get(upload.photo.id);
    }
    const job = this.#store(upload.photo);
    this.#running.set(upload.photo.id, job);
    try {
      return await job;
    } finally {
      this.#running.delete(upload.photo.id);
    }
  }

  async #store(photo) {
    await new Promise((resolve) => setTimeout(resolve, 5));
    photo.markStored();
    return photo.id;
  }
}
