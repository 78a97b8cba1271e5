export interface Replica {
  up: boolean;
  query(sql: string): Promise<unknown[]>;
}

export class ReplicaSet {
  private replicas: Replica[];

  constructor(replicas: Replica[]) {
    this.replicas = replicas;
  }

  private async pick(): Promise<Replica> {
    const candidates = this.replicas.filter((replica) => replica.up);
    if (candidates.length === 0) throw new Error('no replica available');
    return candidates[Math.floor(Math.random() * candidates.length)];
  }

  async read(sql: string): Promise<unknown[]> {
    let rows: unknown[] | undefined;
    while (rows === undefined) {
      let replica: Replica | undefined;
      try {
        replica = await this.pick();
        rows = await replica.query(sql);
      } catch {
        if (replica) this.quarantine(replica);
      }
    }
    return rows;
  }

  private quarantine(replica: Replica): void {
    replica.up = false;
    setTimeout(() => (replica.up = true), 5000);
  }
}
