/** Text that is stored or sent as a key, so that each reader gets it in their own language. */
export type Phrase = { key: string; data?: PhraseData };

// eslint-disable-next-line @typescript-eslint/consistent-indexed-object-style -- a Record cannot refer to itself
export type PhraseData = { [slot: string]: string | number | Phrase };

export function phrase(key: string, data?: PhraseData): Phrase {
  return data ? { key, data } : { key };
}

/**
 * Plain text, never HTML, in the user's language.
 * With a `count`, a key that has plural forms gives the form that the number needs.
 */
export function t(key: string, data: PhraseData = {}): string {
  const slots = Object.entries(data).map(([slot, value]) => [
    slot,
    typeof value === "object" ? say(value) : String(value),
  ]);
  return game.i18n.format(pluralKey(key, data.count), Object.fromEntries(slots) as Record<string, string>);
}

/** A stored phrase may be damaged, and then says nothing. */
export function say(stored: Partial<Phrase> | null): string {
  return typeof stored?.key === "string" ? t(stored.key, stored.data ?? {}) : "";
}

const PLURALS = { en: new Intl.PluralRules("en"), ru: new Intl.PluralRules("ru") };

function pluralKey(key: string, count: unknown): string {
  if (typeof count !== "number") return key;
  const forms = [PLURALS[language()].select(count), "other"];
  return forms.map((form) => `${key}.${form}`).find((form) => game.i18n.has(form)) ?? key;
}

/** Whichever language Foundry is in, the system speaks one of two. */
export function language(): "en" | "ru" {
  return game.i18n.lang === "ru" ? "ru" : "en";
}

const LISTS = { en: new Intl.ListFormat("en"), ru: new Intl.ListFormat("ru") };

/** "a, b and c" */
export function listOf(parts: readonly string[]): string {
  return LISTS[language()].format(parts);
}

/** A copy in the alphabetical order of the user's language. */
export function byName<Named extends { name: string }>(named: Named[]): Named[] {
  return named.toSorted((first, second) => first.name.localeCompare(second.name, language()));
}
