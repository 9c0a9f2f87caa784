/** Assumptions about Foundry that take temporary documents to try. docs/foundry.md lists them by id. */
import { deletion } from "../core/compat.ts";
import { findActor, write } from "../core/documents.ts";
import { t } from "../core/i18n.ts";
import { SYSTEM_ID, typeIcon } from "../core/system.ts";
import { valueAt } from "../lib/objects.ts";
import { setByHand } from "../requests/by-hand.ts";
import { ledgerOf } from "../requests/ledger.ts";
import { rulesets, type ActorSubtype } from "../ui/ruleset.ts";
import { richTextOf, saveOpenEditors } from "../ui/sheets/rich-text.ts";
import { isEditorOpen } from "../ui/windows/controls.ts";
import { expectElement, expectSame, expectSoon, Untried, type Check } from "./check.ts";
import { isMarked, type Scratch } from "./scratch.ts";
import { showSheet } from "./sheet-checks.ts";

const ASSUMPTIONS: Record<string, (scratch: Scratch) => Promise<void>> = {
  async newActors(scratch) {
    const type = actorType(({ linked }) => linked);
    const actor = await scratch.actor({ type });
    expectSame("keepId", isMarked(actor), true);
    expectSame("img", actor.img, typeIcon(type));
    expectSame("actorLink", actor.prototypeToken.actorLink, true);
    await restoreItem(actor);
  },

  async updates(scratch) {
    const actor = await scratch.actor({ type: actorType(() => true) });
    const records = `flags.${SYSTEM_ID}.records`;
    const list = [{ path: "system.a.b", from: null, to: [{ deep: 1 }] }];
    await write(actor, { "system.ledger": [{ old: 1 }, { old: 2 }], [records]: { gone: 1, kept: 2 } });
    await write(actor, { "system.ledger": structuredClone(list), ...deletion(`${records}.gone`) });
    expectSame("array", valueAt(actor._source, "system.ledger"), list);
    expectSame("deletion", valueAt(actor._source, records), { kept: 2 });
  },

  async tokenActors(scratch) {
    // With no scene active, Foundry would activate the temporary one.
    if (!game.scenes.some(({ active }) => active)) throw new Untried(t("FAF.SelfCheck.Untried.noScene"));
    const base = await scratch.actor({
      type: actorType(({ linked, rolls }) => rolls && !linked),
      items: [item()],
    });
    const { name } = base;
    const scene = await scratch.scene({});
    await scene.createEmbeddedDocuments("Token", [{ name, actorId: base.id, actorLink: false }]);
    const uuid = scene.tokens.contents[0]?.actor?.uuid;
    const actor = findActor(uuid);
    if (!actor) throw new Error(t("FAF.SelfCheck.missing", { what: uuid ?? "token.actor" }));

    await setByHand(actor, "name", `${name} 2`);
    await expectSoon("token's ledger", () => ledgerOf(findActor(uuid) ?? base).length, 1);
    expectSame("base", [base.name, ledgerOf(base)], [name, []]);
    await restoreItem(actor);
  },

  async statuses(scratch) {
    const actor = await scratch.actor({ type: actorType(() => true) });
    for (const { id } of rulesets.flatMap(({ statuses }) => statuses)) {
      for (const active of [true, false]) {
        await actor.toggleStatusEffect(id, { active });
        expectSame(id, actor.statuses.has(id), active);
      }
    }
  },

  async editor(scratch) {
    const subject = await scratch.item(item());
    const path = Object.values(await richTextOf(subject))[0]?.name ?? "";
    await write(subject, { [path]: "<p>a</p>" });
    const sheet = await showSheet(subject, true);
    const editor = expectElement(sheet, "prose-mirror");
    expectSame("open at first", isEditorOpen(editor), false);
    expectElement(editor, ":scope > button").click();
    await expectSoon(
      "open",
      () => isEditorOpen(editor) && !!editor.querySelector("[contenteditable=true] p"),
      true,
    );

    expectElement(editor, "[contenteditable=true] p").append("b");
    await expectSoon("value", () => (editor as HTMLInputElement).value, "<p>ab</p>");
    saveOpenEditors(sheet);
    await expectSoon("saved", () => valueAt(subject._source, path), "<p>ab</p>");
  },
};

export function documentChecks(): Check[] {
  return Object.entries(ASSUMPTIONS).map(([id, run]) => ({
    group: "assumptions",
    id,
    label: t(`FAF.SelfCheck.Assumption.${id}`),
    writes: true,
    run,
  }));
}

/** Undo brings a deleted item back under its old id. */
async function restoreItem(actor: Actor): Promise<void> {
  if (actor.items.size === 0) await actor.createEmbeddedDocuments("Item", [item() as never]);
  const ids = (): string[] => [...actor.items.keys()];
  const [before, data] = [ids(), actor.items.map((each) => each.toObject())];
  await actor.deleteEmbeddedDocuments("Item", before);
  expectSame("items after deleting", ids(), []);
  await actor.createEmbeddedDocuments("Item", data, { keepId: true });
  expectSame("items after restoring", ids(), before);
}

function actorType(fits: (subtype: ActorSubtype) => boolean | undefined): string {
  const subtypes = rulesets.flatMap(({ actors }) => Object.entries(actors));
  return subtypes.find(([, subtype]) => fits(subtype))?.[0] ?? "";
}

function item(): { name: string; type: string | undefined } {
  return { name: t("FAF.SelfCheck.title"), type: rulesets.flatMap(({ items }) => Object.keys(items))[0] };
}
