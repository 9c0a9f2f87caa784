import { itemsOf } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { signed } from "../../../lib/numbers.ts";
import { askForm } from "../../../ui/windows/dialogs.ts";
import type { Option } from "../../../ui/windows/parts.ts";
import type { Character } from "../../data/people.ts";
import {
  isNewCharacter,
  listedMoves,
  loadItem,
  movesOf,
  playbookOf,
  type Playbook,
} from "../../data/playbook.ts";
import { takePlaybook } from "../../requests/playbook.ts";
import { untakenMoves } from "../../rules/experience.ts";
import { isBlank, numbersAfter, PLAYBOOK_PARTS, type PlaybookPart } from "../../rules/playbook.ts";
import { STATS } from "../../rules/terms.ts";
import { catalogueOf, moveOption, pickOne } from "./prompts.ts";

interface Values {
  parts?: PlaybookPart[];
  moves?: string[];
  forget?: string[];
}

export async function choosePlaybook(character: Character): Promise<void> {
  const playbook = await loadItem(await pickOne("playbook", catalogueOf("playbook")), "playbook");
  if (playbook) await askPlaybook(character, playbook);
}

/** Shows what a playbook would set. For a character who has played, only what is still blank is ticked. */
export async function askPlaybook(character: Character, playbook: Playbook): Promise<void> {
  const former = playbookOf(character);
  const known = itemsOf(character, "move");
  const offered = await movesOf(playbook);
  const untaken = untakenMoves(offered, known);
  const formerMoves = known.filter(({ system }) => system.playbook === former?.name);
  const { startingMoves, contacts, respect, fundAccess } = playbook.system;
  const due = Math.min(untaken.length, Math.max(0, startingMoves - (offered.length - untaken.length)));

  await askForm<Values>({
    game: "mafia",
    title: t("FAF.Mafia.Playbook.dialog", { name: character.name }),
    submit: t("FAF.Mafia.Playbook.submit"),
    icon: "fa-book",
    width: 540,
    template: "mafia/dialogs/playbook",
    context: (now) => ({
      playbook,
      replaces: former && t("FAF.Mafia.Playbook.replaces", { name: former.name }),
      parts: partOptions(character, playbook).map((option) => ({
        ...option,
        checked: isNewCharacter(character) || (!former && isBlank(character.system, option.value)),
      })),
      facts: [
        { icon: "fa-address-book", text: t("FAF.Mafia.Playbook.contactsFact", { number: contacts }) },
        ...(respect
          ? [{ icon: "fa-hand-holding-heart", text: t("FAF.Mafia.Playbook.respectFact", { respect }) }]
          : []),
        ...(fundAccess ? [{ icon: "fa-vault", text: t("FAF.Mafia.Playbook.fundNote") }] : []),
      ],
      moves: untaken.map(moveOption),
      movesLabel: t("FAF.Mafia.Playbook.picked", { picked: now?.moves?.length ?? 0, due }),
      tooMany: (now?.moves?.length ?? 0) > due,
      missing: listedMoves(playbook).length > offered.length,
      formerMoves: formerMoves.map(moveOption),
    }),
    act: ({ parts = [], moves = [], forget = [] }) =>
      takePlaybook.send({ actor: character.uuid, playbook: playbook.uuid, parts, moves, forget }),
  });
}

/** Only the parts that would change something. */
function partOptions({ system: before }: Character, playbook: Playbook): Option<PlaybookPart>[] {
  const after = numbersAfter(before, playbook.system, PLAYBOOK_PARTS);
  const arrow = (from: number, to: number, write: (value: number) => string = String): string =>
    from === to ? "" : `${write(from)}\u00a0→\u00a0${write(to)}`;
  const stats = STATS.filter((stat) => before.stats[stat] !== after.stats[stat]).map(
    (stat) => `${t(`FAF.Mafia.Stat.${stat}`)}\u00a0${arrow(before.stats[stat], after.stats[stat], signed)}`,
  );
  const changes = {
    stats: { hint: stats.join(", "), price: "" },
    bucks: { hint: "", price: arrow(before.bucks, after.bucks) },
    wounds: { hint: "", price: arrow(before.wounds.max, after.wounds.max) },
  };
  return PLAYBOOK_PARTS.map((value) => ({
    value,
    label: t(`FAF.Mafia.Playbook.Part.${value}`),
    ...changes[value],
  })).filter(({ hint, price }) => hint || price);
}
