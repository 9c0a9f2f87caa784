export interface ShowcaseOptions {
  lang?: "en" | "ru";
  /** "crowded" makes every text 80 characters long, and "markup" puts HTML into each. */
  texts?: "plain" | "crowded" | "markup";
}

/** Makes an element, or an attribute, wherever it is not escaped. It fits a comment's end and either quote. */
export const MARKUP = `--></textarea></option>" data-injected="'><i data-injected>&amp;</i>`;

/** Is in everything that only a GM may read. */
export const SECRET = "Sub rosa";

const CROWDED_LENGTH = 80;

export type Words = ReturnType<typeof wordsFor>;

export function wordsFor({ lang = "en", texts = "plain" }: ShowcaseOptions) {
  const pick = (en: string, ru: string) => (lang === "ru" ? ru : en);
  const filler = pick(", of whom the whole town speaks in whispers", ", о чём перешёптывается весь город");
  const crowd = (text: string) => `${text.padEnd(CROWDED_LENGTH - 1, filler)}…`;
  const style = (text: string) => ({ plain: text, crowded: crowd(text), markup: `${text} ${MARKUP}` })[texts];
  const script = '<img src="icons/svg/mystery-man.svg" alt="" onload="this.dataset.injected = 1">';
  const paragraph = (text: string) =>
    `<p>${texts === "crowded" ? crowd(text) : text}</p>${texts === "markup" ? script : ""}`;
  return {
    text: (en: string, ru: string) => style(pick(en, ru)),
    secret: (en: string, ru: string) => style(`${SECRET}: ${pick(en, ru)}`),
    rich: (en: string, ru: string) => paragraph(pick(en, ru)),
    richSecret: (en: string, ru: string) => paragraph(`${SECRET}: ${pick(en, ru)}`),
  };
}
