import { findActor, isActor, referenceTo, typeLabel } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { Refusal } from "../../../core/refusal.ts";
import { askForm } from "../../../ui/windows/dialogs.ts";
import type { Option } from "../../../ui/windows/parts.ts";
import { partiesKnownTo } from "../../data/acquaintances.ts";
import { maySpend, purseOf, type Holder } from "../../data/funds.ts";
import { PARTY_TYPES, visibleActors } from "../../data/people.ts";
import { MOST_BUCKS_AT_ONCE, requireBalances, transferBucks } from "../../requests/money.ts";
import { balancesAfter, needsGM } from "../../rules/money.ts";
import { isOutOfGame } from "../../rules/standing.ts";
import { partyView, type PartyView } from "../parties.ts";
import { lengthProblem } from "./prompts.ts";

interface Values {
  from: string;
  to: string;
  amount: number;
  reason: string;
}

/** Either side may be given; the other starts as the first that fits. */
export async function askTransfer(given: { from?: Holder; to?: Holder } = {}): Promise<void> {
  const own = game.user.isGM ? [] : visibleActors("mafiaCharacter").filter(({ isOwner }) => isOwner);
  const known = partiesKnownTo(...own).flatMap(({ uuid }) => findActor(uuid, ...PARTY_TYPES) ?? []);
  const inPlay = known.filter(
    (each) => game.user.isGM || !isActor(each, "mafiaCharacter") || !isOutOfGame(each.system.status),
  );
  const everyone = [...new Set([...inPlay, given.from, given.to])].filter((each) => each !== undefined);
  const payers = everyone.filter((each) => each.type === "mafiaNpc" || maySpend(game.user, each));
  const from = given.from ?? payers.find((each) => each !== given.to);
  const others = everyone.filter((each) => each !== from);
  const member = from?.type === "mafiaCrew" ? others.find(({ isOwner }) => isOwner) : undefined;
  const to = given.to ?? member ?? others[0];
  if (!from || !to) throw new Refusal("FAF.Mafia.Transfer.Refusal.nobody");

  const start = { from: from.uuid, to: to.uuid, amount: 1, reason: "" };
  const lists = { payers: payers.map(optionOf), payees: everyone.map(optionOf) };
  await askForm<Values>({
    game: "mafia",
    title: t("FAF.Mafia.Transfer.open"),
    submit: t("FAF.Mafia.Transfer.submit"),
    icon: "fa-money-bill-transfer",
    width: 480,
    template: "mafia/dialogs/transfer",
    context: (now) => ({ start, most: MOST_BUCKS_AT_ONCE, ...lists, preview: previewOf(now ?? start) }),
    validate: problemWith,
    act: (values) => transferBucks.send(values),
  });
}

function optionOf(holder: Holder): Option {
  const { name } = referenceTo(holder);
  return {
    value: holder.uuid,
    label: holder.type === "mafiaCharacter" ? name : `${name} · ${typeLabel(holder)}`,
  };
}

function sidesOf(values: Values): [Holder, Holder] | null {
  const [from, to] = [values.from, values.to].map((uuid) => findActor(uuid, ...PARTY_TYPES));
  return from && to && from !== to ? [from, to] : null;
}

function knowsPurse(holder: Holder): boolean {
  return holder.testUserPermission(game.user, "OBSERVER");
}

type Preview = { from: PartyView; to: PartyView; sum: string; waits: boolean };

function previewOf(values: Values): Preview | null {
  const sides = sidesOf(values);
  if (!sides) return null;
  const [from, to] = sides;
  const after = knowsPurse(from)
    ? balancesAfter(purseOf(from), purseOf(to), values.amount)
    : { from: 0, to: to.system.bucks + values.amount };
  const side = (holder: Holder, next: number | undefined): PartyView => ({
    ...partyView(holder),
    remark: knowsPurse(holder)
      ? `${t("FAF.Mafia.Track.bucks")}: ${holder.system.bucks} → ${next ?? "?"}`
      : "",
  });
  return {
    from: side(from, after?.from),
    to: side(to, after?.to),
    sum: t("FAF.Mafia.Transfer.bucks", { count: Number(values.amount) }),
    waits: !game.user.isGM && needsGM(purseOf(from), purseOf(to)),
  };
}

function problemWith(values: Values): string | null {
  const sides = sidesOf(values);
  if (!sides) return t("FAF.Mafia.Transfer.Refusal.samePurse");
  const [from, to] = sides;
  if (knowsPurse(from)) requireBalances({ from, to, amount: values.amount });
  return lengthProblem(values.reason);
}
