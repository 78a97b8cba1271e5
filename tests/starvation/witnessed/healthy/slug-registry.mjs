class SlugTakenError extends Error {}

const slugify = (headline) => headline.toLowerCase().replace(/[^a-z0-9]+/g, '-').replace(/^-|-$/g, '');

export class SlugRegistry {
  #bySection = new Map();

  async reserve(section, slug, articleId) {
    if (!this.#bySection.has(section)) this.#bySection.set(section, new Map());
    const slugs = this.#bySection.get(section);
    if (slugs.has(slug)) throw new SlugTakenError(slug);
    slugs.set(slug, articleId);
    return slug;
  }

  async assign(section, article) {
    const base = slugify(article.headline);
    for (let suffix = 1; ; suffix++) {
      try {
        return await this.reserve(section, suffix === 1 ? base : `${base}-${suffix}`, article.id);
      } catch (error) {
        if (!(error instanceof SlugTakenError)) throw error;
      }
    }
  }
}
