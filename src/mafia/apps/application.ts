/** What a new Mafia character is checked against, and what of it the GM approves. */
import { isActor, itemsOf } from "../../core/documents.ts";
import { t } from "../../core/i18n.ts";
import { signed } from "../../lib/numbers.ts";
import type { ApplicationRules, Check } from "../../table/data/application.ts";
import type { Character } from "../data/people.ts";
import { playbookOf } from "../data/playbook.ts";
import { startingStats } from "../data/settings.ts";
import { checklist, startOf } from "../rules/creation.ts";

export const application: Omit<ApplicationRules, "form"> = {
  checks: (actor) => (isActor(actor, "mafiaCharacter") ? creationChecks(actor) : []),
  ratings: "stats",
  reviews: ({ type }) => type === "move" || type === "playbook",
};

function creationChecks(character: Character): Check[] {
  const playbook = playbookOf(character);
  const start = startOf(playbook?.system ?? null, startingStats());
  const { stats, bucks } = character.system;
  const moves = itemsOf(character, "move").filter(({ system }) => system.playbook).length;
  const contacts = itemsOf(character, "contact").map(({ system }) => system.rank);
  const data = { ...start, stats: start.stats.map(signed).join(", ") };
  return Object.entries(checklist({ stats, bucks, moves, contacts }, start))
    .filter(([rule]) => playbook ?? rule !== "moves")
    .map(([rule, done]) => ({ text: t(`FAF.Mafia.Checklist.${rule}`, data), done }));
}
