/** The long run of the simulation that `npm test` runs one lap of. */
import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { withTables } from "../test/browser/support/with-tables.ts";
import { registered } from "../test/browser/trust/registered.ts";
import { SCRIPTED } from "../test/browser/trust/simulation/scripted.ts";
import { simulate } from "../test/browser/trust/simulation/simulate.ts";
import { TROUBLES } from "../test/browser/trust/simulation/troubles.ts";
import { runCommand, UserError } from "./lib/command.ts";

const { values } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    actions: { type: "string", default: "2000" },
    generation: { type: "string", default: "14" },
  },
});

function wholeNumber(flag: keyof typeof values): number {
  if (!/^\d+$/.test(values[flag]))
    throw new UserError(`--${flag} takes a whole number, not "${values[flag]}"`);
  return Number(values[flag]);
}

await runCommand(async () => {
  const [seed, actions, generation] = [
    wholeNumber("seed"),
    wholeNumber("actions"),
    wholeNumber("generation"),
  ];
  if (generation !== 13 && generation !== 14) throw new UserError("--generation is 13 or 14");
  await withTables(async (open) => {
    const table = await open({ generation });
    try {
      const troubles = { ...SCRIPTED, ...TROUBLES };
      const result = await simulate(table, { seed, actions, calmRounds: 3, troubles, log: console.log });
      const { requests } = await registered();
      const missed = requests.filter((name) => !result.session.carriedOut.has(name));
      if (missed.length > 0)
        throw new UserError(
          `Never carried out: ${missed.join(", ")}. Send each from a script in test/browser/trust/scripted/`,
        );
      const entries = [...result.books.accounts.values()].flatMap((account) => account.entries);
      console.log(Object.fromEntries([...result.actions].sort(([, first], [, second]) => second - first)));
      console.log(
        `All held: ${result.taken} actions, ${entries.length} ledger entries, all ${requests.length} requests, each trouble ${result.laps} times`,
      );
    } catch (error) {
      const file = path.join(tmpdir(), `simulation-${seed}.json`);
      writeFileSync(file, JSON.stringify(table.saveWorld()));
      console.error(`The world as it stood is in ${file}`);
      throw error;
    }
  });
});
