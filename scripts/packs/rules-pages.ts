/** The rules pages of docs/, made from the same source as the compendia's rules references. */
import { formatted } from "../lib/format.ts";
import { LANGUAGES, type Language, type Translated } from "../lib/games.ts";
import { check, JournalEntry } from "./format.ts";
import { findEntry, linkTo } from "./references.ts";
import type { PackSource } from "./sources.ts";
import { LINK } from "./translate.ts";

const OTHER_LANGUAGE: Record<Language, [lang: Language, label: string]> = {
  en: ["ru", "По-русски"],
  ru: ["en", "In English"],
};

const CONTENTS: Translated = { en: "Contents", ru: "Содержание" };

/** The text of each page, by its path from the root. */
export async function rulesPages(packs: PackSource[]): Promise<Map<string, string>> {
  const pages = new Map<string, string>();
  for (const { name } of packs.filter(({ name, game }) => name === `${game}-rules`)) {
    for (const lang of LANGUAGES) {
      const file = `docs/${fileOf(name, lang)}`;
      pages.set(file, await formatted(file, pageOf(packs, name, lang)));
    }
  }
  return pages;
}

/** As GitHub makes it. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
}

function fileOf(pack: string, lang: Language): string {
  return lang === "en" ? `${pack}.md` : `${pack}.${lang}.md`;
}

function pageOf(packs: PackSource[], pack: string, lang: Language): string {
  const { name, pages } = check(JournalEntry, findEntry(packs, `${pack}/reference`).entry.data);
  const sections = Object.values(pages).map((page) => ({ title: page.name[lang], text: page.text[lang] }));
  const [other, label] = OTHER_LANGUAGE[lang];
  return [
    `<!-- Made by \`npm run rules\` from packs/${pack}/reference.yaml. Edit that file. -->`,
    `# ${name[lang]}`,
    `[${label}](${fileOf(pack, other)})`,
    `${CONTENTS[lang]}:`,
    sections.map(({ title }) => `- [${title}](#${anchorOf(title)})`).join("\n"),
    ...sections.flatMap(({ title, text }) => [`## ${title}`, outsideFoundry(text, packs, lang)]),
  ].join("\n\n");
}

/** A roll button becomes its chat command, and a link to anything but a page of rules becomes its words. */
function outsideFoundry(text: string, packs: PackSource[], lang: Language): string {
  return text
    .replace(/^#/gm, "##")
    .replace(/\[\[(.+?)\]\]/g, "`$1`")
    .replace(LINK, (_, label: string, reference: string) => {
      const { name } = linkTo(packs, reference, lang);
      const [, pack] = /^(.+)\/reference#/.exec(reference) ?? [];
      return pack ? `[${label || name}](${fileOf(pack, lang)}#${anchorOf(name)})` : label || name;
    });
}
