export class Agent {
  #board;
  #online = false;
  completed = [];

  constructor(board) {
    this.#board = board;
  }

  async start() {
    this.#online = true;
    while (this.#online) {
      const job = await this.#board.claim();
      if (!job) continue;
      this.completed.push(await job.run());
    }
  }

  stop() {
    this.#online = false;
  }
}
