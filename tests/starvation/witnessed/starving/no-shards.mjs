export class Consumer {
  running = true;

  constructor({ logger, cluster }) {
    this.logger = logger;
    this.cluster = cluster;
  }

  async #fetchAll() {
    const shards = this.cluster.shards();
    this.logger.debug(`fetching from ${shards.length} shards`);
    await Promise.all(shards.map((shard) => shard.fetch()));
  }

  async run() {
    while (this.running) await this.#fetchAll();
  }
}
