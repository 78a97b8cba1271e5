interface Entry {
  account: string;
  amount: number;
}

interface Journal {
  append(entry: Entry): Promise<void>;
}

export class Ledger {
  private readonly posting = new Map<string, Promise<void>>();
  private readonly journal: Journal;

  constructor(journal: Journal) {
    this.journal = journal;
  }

  async post(entry: Entry): Promise<void> {
    while (this.posting.has(entry.account)) {
      await this.posting.get(entry.account);
    }
    const written = this.journal.append(entry);
    this.posting.set(entry.account, written);
    await written;
    if (entry.amount !== 0) this.posting.delete(entry.account);
  }
}
