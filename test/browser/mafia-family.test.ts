import { afterAll, beforeAll, beforeEach, describe } from "vitest";
import { testCampaign } from "./mafia-family/campaign.ts";
import { testDebts } from "./mafia-family/debts.ts";
import { castFamily, type Family } from "./mafia-family/family.ts";
import { testMoney } from "./mafia-family/money.ts";
import { testPlaybooks } from "./mafia-family/playbooks.ts";
import { testRefusals } from "./mafia-family/refusals.ts";
import { testScreen } from "./mafia-family/screen.ts";
import { testStanding } from "./mafia-family/standing.ts";
import { openTable, PAIRINGS } from "./support/table.ts";

describe.each(PAIRINGS)("the family on generation $generation", (pairing) => {
  const family = {} as Family;

  beforeAll(async () => {
    family.table = await openTable(pairing);
    family.gm = await family.table.join("gm");
    family.p1 = await family.table.join("player1");
    family.p2 = await family.table.join("player2");
  });
  beforeEach(async () => void Object.assign(family, await castFamily(family)));
  afterAll(() => family.table.close());

  testMoney(family);
  testDebts(family);
  testStanding(family);
  testPlaybooks(family);
  testScreen(family);
  testCampaign(family);
  testRefusals(family);
});
