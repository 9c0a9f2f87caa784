/** The token that an actor's type starts with. The build gives it to the compendia too, so nothing here needs Foundry. */

export interface TokenTraits {
  /** Whether its tokens share the actor's state, as a player character's should. Such an actor is the players' friend. */
  linked?: boolean;
  /** Whether it makes rolls, and so can use slash commands and the hotbar. */
  rolls?: boolean;
  /** Paths under `system` that a token can show; the first two bars are shown by default. */
  token?: { bars: string[]; values: string[] };
}

export interface TokenDefaults {
  actorLink: boolean;
  disposition: number;
  sight: { enabled: boolean };
  displayBars: number;
  bar1: { attribute: string | null };
  bar2: { attribute: string | null };
}

const DISPOSITION = { hostile: -1, friendly: 1 };
const SHOWN_TO_OWNER = 40;

/** Foundry's own defaults are a hostile token that shows no bars and cannot see. */
export function tokenDefaults({ linked = false, rolls = false, token }: TokenTraits): TokenDefaults {
  const [first = null, second = null] = token?.bars ?? [];
  return {
    actorLink: linked,
    disposition: linked ? DISPOSITION.friendly : DISPOSITION.hostile,
    sight: { enabled: linked && rolls },
    displayBars: SHOWN_TO_OWNER,
    bar1: { attribute: first },
    bar2: { attribute: second },
  };
}
