export class CardDeclined extends Error {}

type Post = (path: string, body: object) => Promise<string | null>;

export class Gateway {
  #post: Post;

  constructor(post: Post) {
    this.#post = post;
  }

  async charge(key: string, cents: number): Promise<string> {
    if (cents < 50) throw new RangeError('amount is below the minimum charge');
    const id = await this.#post('/charges', { key, cents });
    if (!id) throw new CardDeclined(key);
    return id;
  }
}
