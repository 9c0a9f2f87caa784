import { itemsOf } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { Refusal } from "../../../core/refusal.ts";
import { signed } from "../../../lib/numbers.ts";
import { askConfirm, askForm } from "../../../ui/windows/dialogs.ts";
import type { Option } from "../../../ui/windows/parts.ts";
import { hasAdvance } from "../../data/character.ts";
import type { Character } from "../../data/people.ts";
import { movesOf, playbookOf } from "../../data/playbook.ts";
import { takeAdvance, type AdvanceChoice } from "../../requests/advances.ts";
import {
  ADVANCE_KINDS,
  improvableStats,
  mayRetire,
  untakenMoves,
  type AdvanceKind,
} from "../../rules/experience.ts";
import { STATS, type Stat } from "../../rules/terms.ts";
import { moveOption } from "./prompts.ts";

interface Values {
  kind: AdvanceKind;
  stat?: Stat | null;
  move?: string | null;
}

const ICONS = { stat: "fa-arrow-trend-up", move: "fa-book", retire: "fa-umbrella-beach" };

export async function askAdvance(character: Character): Promise<void> {
  const { name, system } = character;
  if (!hasAdvance(character)) throw new Refusal("FAF.Mafia.Advance.Refusal.none", { name });
  const playbook = playbookOf(character);
  const moves = untakenMoves(await movesOf(playbook), itemsOf(character, "move"));
  const bucks = t("FAF.Mafia.Transfer.bucks", { count: system.bucks });
  const farewell = t("FAF.Mafia.Advance.farewell", { name, bucks });

  await askForm<Values>({
    game: "mafia",
    title: `${t("FAF.Mafia.Advance.title")}: ${name}`,
    submit: t("FAF.Mafia.Advance.submit"),
    width: 500,
    template: "mafia/dialogs/advance",
    context: (now) => ({
      kind: now?.kind ?? "stat",
      kinds: ADVANCE_KINDS.map((value) => ({
        value,
        label: t(`FAF.Mafia.Advance.Kind.${value}`),
        icon: ICONS[value],
      })),
      stats: STATS.map((stat) => statOption(character, stat)),
      moves: moves.map(moveOption),
      noMoves: t(playbook ? "FAF.Mafia.Advance.allMovesTaken" : "FAF.Mafia.Advance.noPlaybook"),
      farewell,
    }),
    validate(now) {
      if (now.kind === "retire" && !mayRetire(character.system))
        return t("FAF.Mafia.Advance.Refusal.cannotRetire", { name });
      return choiceOf(now) ? null : t("FAF.Mafia.Pick.nothing");
    },
    async act(values) {
      const choice = choiceOf(values);
      if (!choice || (choice.kind === "retire" && !(await confirmRetirement(farewell)))) return false;
      return takeAdvance.send({ actor: character.uuid, choice });
    },
  });
}

function statOption({ system }: Character, stat: Stat): Option {
  const value = system.stats[stat];
  const improvable = improvableStats(system.stats).includes(stat);
  return {
    value: stat,
    label: t(`FAF.Mafia.Stat.${stat}`),
    price: improvable ? `${signed(value)} → ${signed(value + 1)}` : t("FAF.Mafia.Advance.atTop"),
    disabled: !improvable,
  };
}

function choiceOf({ kind, stat, move }: Values): AdvanceChoice | null {
  if (kind === "stat") return stat ? { kind, stat } : null;
  if (kind === "move") return move ? { kind, move } : null;
  return { kind };
}

function confirmRetirement(text: string): Promise<boolean> {
  const labels = { title: t("FAF.Mafia.Advance.retirement"), submit: t("FAF.Mafia.Advance.leave") };
  return askConfirm({ game: "mafia", text, icon: ICONS.retire, danger: true, ...labels });
}
