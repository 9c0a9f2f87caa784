import { afterAll, beforeAll, beforeEach, describe } from "vitest";
import { testCampaign } from "./family/campaign.ts";
import { testDebts } from "./family/debts.ts";
import { castFamily, type Family } from "./family/cast.ts";
import { testHeat } from "./family/heat.ts";
import { testMoney } from "./family/money.ts";
import { testPlaybooks } from "./family/playbooks.ts";
import { testRefusals } from "./family/refusals.ts";
import { testScreen } from "./family/screen.ts";
import { testStanding } from "./family/standing.ts";
import { testTokens } from "./family/tokens.ts";
import { openTable, PAIRINGS } from "../support/table.ts";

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
  testHeat(family);
  testPlaybooks(family);
  testScreen(family);
  testCampaign(family);
  testRefusals(family);
  testTokens(family);
});
