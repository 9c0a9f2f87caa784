/** The ways in which a text is marked for the GM. Where a mark is in doubt, the text is kept secret. */
import { wordPattern } from "../../../lib/words.ts";
import { EMPHASIS_OFF, EMPHASIS_ON, FOLD_OFF, HIDE_ON, SECRET_ON } from "../markup.ts";
import type { Line } from "../pieces.ts";

/** A bare «Мастер» is as likely to be an aspect. */
const GM =
  "мастер(?:а|у|ов|ам)|[гд]м(?:[-'’]?(?:а|у|ов|ам))?|мц|ведущ(?:его|ему|им|их)|рассказчик[ау]|администрации|админ(?:а|у|ов|ам)|" +
  "амс|(?:[gd]m|mc|game ?master|dungeon master)(?:['’]?s)?|(?<=(?:for|to) the )(?:keeper|narrator|storyteller|referee)";
const KEEP_OUT =
  "(?:игрокам|остальным|другим) не (?:читать|смотреть|открывать|показыва\\p{L}+|говори\\p{L}+)|не для игроков|" +
  "(?:втайне|скрыто|секрет) от (?:других )?игроков|players,? (?:keep out|(?:do not|don['’]t) read)|not for players|" +
  "(?:do not|don['’]t) (?:tell|show) the (?:other )?players|(?:hidden|secret) from (?:the )?(?:other )?players";
const SECRET = "секрет(?:ы|н\\p{L}{1,3})?|тайн\\p{L}{1,3}|скрыт(?:о|ы[йе]|ая|ое)?|secrets?|hidden|private";
const AROUND =
  `${SECRET}|только|лично|для|глаз|инф(?:а|о|ормация)|(?:заметк|пометк|записк)[аи]|(?:примечани|пожелани)[ея]|` +
  "сведения|комментарий|аспекты?|p\\.? ?s|раздел|блок|section|spoilers?|only|for|to|the|eyes|notes?|info(?:rmation)?|aspects?";
const GAP = `[ ,./()*_${EMPHASIS_ON}${EMPHASIS_OFF}-]{1,5}`;
const addressed = (core: string): string =>
  `(?:(?:${AROUND})${GAP}){0,4}(?:${core})(?:${GAP}(?:${AROUND}|${GM}|${KEEP_OUT})){0,4}(?!\\p{L})`;
/** "Только для мастера", "Примечание ГМу", "Secrets (DM only)" */
const ADDRESS = `(?!the (?:${GM})[ :](?!${AROUND}))${addressed(`${GM}|${KEEP_OUT}|секретно|скрытая информация`)}`;

const ORNAMENT = "[^\\p{L}\\d]{0,40}";
const LABEL = new RegExp(
  `^${ORNAMENT}${ADDRESS}(?:[)\\]]?(?: ?:| [\\p{Pd}|] |${ORNAMENT}$|[.!] )|\\])`,
  "iu",
);
const INNER_LABEL = `${ADDRESS}[*_ ${EMPHASIS_OFF}]{0,4}(?::| \\p{Pd})`;
/** "Долги (для мастера: он их выдумал)", or the same with no brackets, to the end of the line. */
const ASIDE = new RegExp(
  `[([] ?(${INNER_LABEL}[^()[\\]\\n]*)[)\\]]|(?<=(?:[\\p{L}\\d»")][.!?;,:]| //|\\p{Extended_Pictographic}) [*_${EMPHASIS_ON}]{0,2})(${INNER_LABEL}.*)`,
  "giu",
);
/** "Наследник трона (скрытый)", "Биография (для мастера):" */
const TAG = new RegExp(`[([]${addressed(`${GM}|${KEEP_OUT}|${SECRET}`)}[)\\]]`, "iu");
/** "Hidden: yes" is a detail of the entry above it. */
const A_SECRET = new RegExp(`^${addressed(SECRET)}: (?!(?:да|нет|yes|no)(?:$| ·)).`, "iu");
const SECRETS = new RegExp(`^${addressed(SECRET)}:?$`, "iu");
const PLEA = wordPattern(
  `${KEEP_OUT}|только для (?:${GM})|(?:${GM})[ -](?:eyes )?only(?! [\\p{L}\\d])|` +
    "(?:^мастер,|только (?:мастер|гм|ведущий)|only the [gd]m knows|behind the screen)[^:.]{0,30}:(?= |$)",
);
const ADDRESSEE = wordPattern(`${GM}|${KEEP_OUT}|секретно`);

/** Discord's spoilers, Obsidian's comments, and a callout with the lines quoted under it. */
const COVERED = /\|\|(?=\S)([^|]+)\|\||%%([^%]+)%%/g;
const CALLOUT = /^> ?\[!(?:secret|[gd]m)\w{0,10}\].*(?:\n>.*)*/gim;

/** Puts the marks of a fold around the secrets that have no tags. */
export function markSecrets(text: string): string {
  return text
    .replace(COVERED, `${HIDE_ON}$1$2${FOLD_OFF}`)
    .replace(CALLOUT, `${SECRET_ON}$&${FOLD_OFF}`)
    .replace(ASIDE, `${SECRET_ON}$1$2${FOLD_OFF}`);
}

/** The label that opens the line, if it gives what follows to the GM. */
export function secretLabelOf({ text, lead }: Line): string | undefined {
  // Bold type sets a label apart as a colon does, but a single bold word may open a sentence.
  return (LABEL.exec(text) ?? (lead.trim().includes(" ") ? LABEL.exec(lead) : null))?.[0];
}

/** The fold that a spoiler with this title is, if it is no ordinary one. */
export function foldUnder(title: string): string | undefined {
  if (LABEL.test(title) || SECRETS.test(title)) return SECRET_ON;
  return ADDRESSEE.test(title) || maySaySecret(title) ? HIDE_ON : undefined;
}

/** A heading such as "Секреты:" or "Биография (для мастера)", which may be meant for the GM with all that is under it. */
export function mayHeadSecret(text: string): boolean {
  return (
    text.length <= 80 &&
    !/: \S/.test(text) &&
    (SECRETS.test(text) || TAG.test(text) || (text.endsWith(":") && PLEA.test(text)))
  );
}

/** Whether the line speaks of being secret, though no label gives it to the GM. */
export function maySaySecret(text: string): boolean {
  return A_SECRET.test(text) || TAG.test(text) || PLEA.test(text);
}
