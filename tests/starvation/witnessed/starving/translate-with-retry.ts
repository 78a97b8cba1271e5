interface Engine {
  supports(language: string): boolean;
  translate(text: string, language: string): Promise<string>;
}

export class TranslationClient {
  engine: Engine;
  failures = 0;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  private async request(text: string, language: string): Promise<string> {
    if (!this.engine.supports(language)) throw new Error(`No model for ${language}`);
    return this.engine.translate(text, language);
  }

  async translate(text: string, language: string): Promise<string> {
    for (;;) {
      try {
        return await this.request(text, language);
      } catch {
        this.failures += 1;
      }
    }
  }
}
