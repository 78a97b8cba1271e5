interface BoxReader {
  readonly offset: number;
  readonly length: number;
  header(): { type: string; size: number };
  skip(bytes: number): void;
}

export class FragmentIndex {
  readonly fragments: number[] = [];

  private async readBox(reader: BoxReader): Promise<void> {
    const start = reader.offset;
    const { type, size } = reader.header();
    if (size < 8) throw new Error(`malformed ${type} box at ${start}`);
    if (type === 'moof') this.fragments.push(start);
    reader.skip(size - 8);
  }

  async build(reader: BoxReader): Promise<number[]> {
    while (reader.offset < reader.length) await this.readBox(reader);
    return this.fragments;
  }
}
