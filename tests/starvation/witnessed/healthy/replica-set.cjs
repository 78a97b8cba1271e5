class ReplicaSet {
  constructor(replicas) {
    this.replicas = replicas;
  }

  async queryOn(replica, sql) {
    if (!replica.up) throw new Error(`${replica.name} is down`);
    return replica.execute(sql);
  }

  async query(sql) {
    const tried = new Set();
    const errors = [];
    for (;;) {
      const replica = this.replicas.find((candidate) => !tried.has(candidate));
      if (!replica) throw new AggregateError(errors, 'no replica answered');
      tried.add(replica);
      try {
        return await this.queryOn(replica, sql);
      } catch (error) {
        errors.push(error);
      }
    }
  }
}

module.exports = ReplicaSet;
