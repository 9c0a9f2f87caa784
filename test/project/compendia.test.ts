import { describe, expect, it } from "vitest";
import { LANGUAGES } from "../../scripts/lib/games.ts";
import { assemble } from "../../scripts/packs/assemble.ts";
import { readPacks } from "../../scripts/packs/sources.ts";
import { loadRulesets } from "../../scripts/schema/rulesets.ts";
import { checklist, type NewCharacter } from "../../src/fate/rules/creation.ts";
import { STUNT_EFFECTS, type Stunt } from "../../src/fate/rules/stunts.ts";
import { ACTIONS, APPROACHES, type AspectKind } from "../../src/fate/rules/terms.ts";
import { sumOf, type Move } from "../../src/mafia/rules/move.ts";
import { BANDS, STARTING_STATS, type Stats } from "../../src/mafia/rules/terms.ts";

interface Entry<System = Record<string, unknown>> {
  _id: string;
  name: string;
  type: string;
  img: string;
  folder: string | null;
  system: System;
  items: Entry[];
  flags?: Record<string, { slug: string }>;
}

interface Playbook {
  stats: Stats;
  bucks: number;
  wounds: number;
  contacts: number;
  respect: string;
  startingMoves: number;
  moves: { uuid: string; name: string }[];
}

const { compendia } = assemble(readPacks(), await loadRulesets());

const slugOf = ({ flags }: Entry<unknown>) => flags?.["fate-and-family"]?.slug;
const held = <System>({ items }: Entry<unknown>, type: string) =>
  items.filter((item) => item.type === type) as Entry<System>[];

describe.each(LANGUAGES)("the compendia in %s", (lang) => {
  const everything = [...compendia]
    .filter(([name]) => name.endsWith(`-${lang}`))
    .flatMap(([, documents]) => documents as unknown as Entry[]);
  const all = <System = Record<string, unknown>>(type: string) =>
    everything.filter((entry) => entry.type === type) as Entry<System>[];

  it.each(
    Object.entries({
      stunt: 60,
      aspect: 30,
      consequence: 18,
      fateCharacter: 4,
      fateNpc: 6,
      fateScene: 3,
      move: 35,
      playbook: 6,
      weapon: 10,
      contact: 12,
      mafiaCharacter: 4,
      mafiaNpc: 6,
      mafiaCrew: 1,
    }),
  )("%s: at least %i, in folders, each with a name and an icon of its own", (type, least) => {
    const entries = all(type);
    expect(entries.length).toBeGreaterThanOrEqual(least);
    expect(entries.filter(({ folder, img }) => !folder || img.includes("/types/"))).toEqual([]);
    expect(new Set(entries.map(({ name }) => name)).size).toBe(entries.length);
    expect(new Set(entries.map(({ img }) => img)).size).toBe(entries.length);
  });

  it("have a bonus stunt for each approach and action, and a stunt for each effect", () => {
    const stunts = all<Stunt>("stunt").map(({ system }) => system);
    const pairs = stunts
      .filter(({ effect }) => effect === "bonus")
      .map(({ approach, action }) => `${approach} ${action}`);
    const wanted = APPROACHES.flatMap((approach) => ACTIONS.map((action) => `${approach} ${action}`));
    expect(new Set(pairs)).toEqual(new Set(wanted));
    expect(new Set(stunts.map(({ effect }) => effect))).toEqual(new Set(STUNT_EFFECTS));
  });

  it("mark as an addition, once, all but the sample stunts and lying low", () => {
    const MARK = /addition|дополнение/i;
    const marks = readPacks().flatMap(({ type, label, folders, entries }) =>
      [...(type === "JournalEntry" ? [] : entries.values())].map(({ slug, folder, data }) => {
        const shelf = folders.find(({ path }) => path === folder)?.name[lang] ?? "";
        const places = [label[lang], shelf, JSON.stringify(data.system ?? {})];
        return { slug, folder, count: places.filter((text) => MARK.test(text)).length };
      }),
    );
    const others = marks.filter(({ count }) => count !== 1);
    expect(others.filter(({ folder, count }) => folder === "samples" && count === 0)).toHaveLength(12);
    expect(others.filter(({ folder }) => folder !== "samples").map(({ slug }) => slug)).toEqual(["lie-low"]);
  });

  it.each(all<NewCharacter>("fateCharacter"))("$name passes the checklist", (character) => {
    const aspects = held<{ kind: AspectKind }>(character, "aspect");
    const stunts = held<{ aspect: string }>(character, "stunt");
    const checks = checklist({
      ...character.system,
      aspects: aspects.map(({ system }) => system.kind),
      stunts: stunts.length,
    });
    expect(Object.entries(checks).filter(([, passed]) => !passed)).toEqual([]);
    for (const { system } of stunts) expect(aspects.map(({ name }) => name)).toContain(system.aspect);
  });

  it.each(all<Playbook>("playbook"))("$name has stats, conditions and five moves", ({ name, system }) => {
    const own = all("move").filter((move) => move.system.playbook === name);
    expect(own.length).toBeGreaterThanOrEqual(5);
    expect(system.moves.map((move) => [move.uuid.split(".").at(-1), move.name])).toEqual(
      own.map((move) => [move._id, move.name]),
    );
    expect(Object.values(system.stats).sort((a, b) => b - a)).toEqual(STARTING_STATS);
    expect(system.respect).not.toBe("");
  });

  it.each(all("mafiaCharacter"))("$name follows their playbook", (character) => {
    const { name, system: playbook } = held<Playbook>(character, "playbook")[0]!;
    const { stats, bucks, wounds, startingMoves, contacts } = playbook;
    expect(character.system).toMatchObject({ stats, bucks, wounds: { max: wounds } });
    expect(held<{ playbook: string }>(character, "move").map(({ system }) => system.playbook)).toEqual(
      Array(startingMoves).fill(name),
    );
    expect(held(character, "contact")).toHaveLength(contacts);
  });

  it.each(all<Move>("move"))("$name says what follows, and does what it says", ({ system }) => {
    for (const band of system.roll === "none" ? (["success"] as const) : BANDS) {
      const outcome = system.outcomes[band];
      expect(outcome.text).not.toBe("");
      const free = outcome.options.filter(({ effects }) => sumOf(effects, "bucks") >= 0);
      expect(free.length, "someone with no bucks can still pick").toBeGreaterThanOrEqual(outcome.picks);
      for (const { text, effects } of [outcome, ...outcome.options]) {
        const promised = (text.match(/[+−]\d/g) ?? []).map((number) => Number(number.replace("−", "-")));
        expect(effects.filter(({ kind }) => kind === "modifier").map(({ amount }) => amount)).toEqual(
          expect.arrayContaining(promised),
        );
      }
    }
  });

  it("open with the night market and the Ferrante family", () => {
    expect([all("fateScene")[0]!, all("mafiaCrew")[0]!].map(slugOf)).toEqual(["night-market", "ferrante"]);
  });
});
