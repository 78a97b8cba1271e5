export class CaptionTrack {
  private lines: string[] = [];
  private ended = false;

  add(line: string): void {
    this.lines.push(line);
  }

  end(): void {
    this.ended = true;
  }

  private stream(): ReadableStream<string> {
    return new ReadableStream({
      pull: (controller) => {
        if (this.ended && this.lines.length === 0) controller.close();
        else controller.enqueue(this.lines.shift() ?? '');
      },
    });
  }

  async transcript(): Promise<string> {
    const reader = this.stream().getReader();
    let text = '';
    while (true) {
      const { done, value } = await reader.read();
      if (done) return text;
      if (value) text += value + '\n';
    }
  }
}
