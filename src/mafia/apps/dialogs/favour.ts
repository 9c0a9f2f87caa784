import { findActor, referenceTo } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { Refusal } from "../../../core/refusal.ts";
import { askForm } from "../../../ui/windows/dialogs.ts";
import { optionsOf } from "../../../ui/windows/parts.ts";
import { findDebt } from "../../data/debts.ts";
import { identifyPair, isSameParty } from "../../data/parties.ts";
import { characterAt, visibleActors } from "../../data/people.ts";
import { mergeDebt, recordFavour } from "../../requests/debts.ts";
import { tallyAfter, type Pair, type Role } from "../../rules/debts.ts";
import { tallyView, type TallyView } from "../debts.ts";
import { othersKnownTo, partyKey, partyOfKey, partyOptions, partyView, type PartyView } from "../parties.ts";
import { lengthProblem, pickOne } from "./prompts.ts";

interface Values {
  subject?: string;
  /** The subject's side. */
  role: Role;
  /** The key of a known party; null for a name typed in. */
  other: string | null;
  stranger?: string;
  reason: string;
}

/** Writes down a favour that the actor received or did. With no actor, it asks whose. */
export async function askFavourRecord(actor?: Actor): Promise<void> {
  const subjects: Actor[] = actor ? [actor] : visibleActors("mafiaCharacter");
  const [first] = subjects;
  if (!first) throw new Refusal("FAF.Mafia.Screen.noCharacters");
  const subjectOf = (values: Values): Actor => findActor(values.subject) ?? first;
  const start: Values = { role: "debtor", other: othersKnownTo(first).map(partyKey)[0] ?? null, reason: "" };

  await askForm<Values>({
    game: "mafia",
    title: actor ? `${t("FAF.Mafia.Debt.record")}: ${actor.name}` : t("FAF.Mafia.Debt.record"),
    submit: t("FAF.Mafia.Debt.submit"),
    icon: "fa-pen-nib",
    width: 480,
    template: "mafia/dialogs/favour",
    context: (now = start) => ({
      start,
      subjects: !actor && subjects.map(({ uuid, name }) => ({ value: uuid, label: name })),
      roles: optionsOf(["debtor", "creditor"], (role) => `FAF.Mafia.Debt.Role.${role}`),
      others: partyOptions(subjectOf(now)),
      otherLabel: t(`FAF.Mafia.Debt.Other.${now.role}`),
      typed: now.other === null,
      preview: previewOf(pairOf(subjectOf(now), now)),
    }),
    validate: ({ reason, stranger }) => lengthProblem(reason, stranger),
    act: (values) => recordFavour.send({ ...pairOf(subjectOf(values), values), reason: values.reason }),
  });
}

/** Asks the GM who the side of a debt that has no sheet really is. */
export async function askMerge(pair: Pair): Promise<void> {
  const [stranger, known] = findActor(pair.debtor.uuid)
    ? [pair.creditor, pair.debtor]
    : [pair.debtor, pair.creditor];
  const character = characterAt(known);
  const others = character ? othersKnownTo(character).filter((each) => !isSameParty(each, stranger)) : [];
  const entries = others.map((each) => ({ ...partyView(each), uuid: partyKey(each) }));
  const picked = await pickOne("party", entries);
  if (picked) await mergeDebt.send({ ...pair, into: partyOfKey(picked) });
}

function pairOf(subject: Actor, { role, other, stranger = "" }: Values): Pair {
  const party = other === null ? { uuid: null, name: stranger } : partyOfKey(other);
  const own = referenceTo(subject);
  return identifyPair(
    role === "debtor" ? { creditor: party, debtor: own } : { creditor: own, debtor: party },
  );
}

type Preview = Record<Role, PartyView> & { marks: TallyView; callsIn: boolean };

function previewOf(pair: Pair): Preview | null {
  if (!pair.creditor.name || !pair.debtor.name) return null;
  const before = findDebt(pair) ?? { count: 0, favours: 0 };
  const after = tallyAfter(before, 1);
  const callsIn = after.favours > before.favours;
  const marks = tallyView({ count: after.count, favours: 0 }, callsIn);
  return { creditor: partyView(pair.creditor), debtor: partyView(pair.debtor), marks, callsIn };
}
