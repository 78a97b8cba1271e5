const FALLBACK = { "de-AT": "de", "de-CH": "de", de: "en", "pt-BR": "pt", pt: "en" };
const bundles = new Map([["en", { hello: "Hello" }]]);
async function lookup(locale) { return bundles.get(locale); }
export async function messages(locale) {
  const bundle = await lookup(locale);
  if (bundle) return bundle;
  return messages(FALLBACK[locale] ?? "en");
}
export function register(locale, bundle) { if (bundle) bundles.set(locale, bundle); }
