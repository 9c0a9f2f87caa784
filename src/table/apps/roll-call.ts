/** What both games' calls for a roll, and the GM's other dialogs for several characters, share. */
import { cardOf } from "../../core/card.ts";
import { t } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import { askForm, type FormSpec } from "../../ui/windows/dialogs.ts";
import type { Option } from "../../ui/windows/parts.ts";

/** Whether a roll can be marked on the call that it answers. With no GM online it cannot, and stands all the same. */
export function answersCall(rolled: ChatMessage | null): boolean {
  return rolled !== null && cardOf(rolled)?.visibility !== "self" && game.users.activeGM !== null;
}

interface Ticked {
  /** The UUIDs of the ticked characters. */
  actors: string[];
}

interface CharactersSpec<Values> extends Omit<FormSpec<Values>, "context"> {
  context: Record<string, unknown>;
  /** The template gets them under this name. */
  characters: Option[];
  /** Localisation keys: there is no character at all, and none is ticked. */
  problems: { none: string; unticked: string };
}

/** A form in which the GM ticks one or more characters. */
export function askCharacters<Own>({
  characters,
  problems,
  ...spec
}: CharactersSpec<Own & Ticked>): Promise<(Own & Ticked) | null> {
  if (characters.length === 0) throw new Refusal(problems.none);
  return askForm<Own & Ticked>({
    ...spec,
    context: { ...spec.context, characters },
    validate: (values) => (values.actors.length === 0 ? t(problems.unticked) : spec.validate?.(values)),
  });
}

export function characterOption({ uuid, name, img }: Actor): Option {
  return { value: uuid, label: name, ...(img && { img }) };
}
