import * as v from "valibot";
import { referenceTo, requireActor } from "../../core/documents.ts";
import { phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import { uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { lostMember } from "../data/parties.ts";
import { currentReference } from "../data/people.ts";
import { playbookOf } from "../data/playbook.ts";

const MEMBER_STEPS = ["join", "leave", "open", "close", "relink"] as const;
export type MemberStep = (typeof MEMBER_STEPS)[number];

/** Takes someone into a crew or out of it, opens or closes its fund to them, or finds them again after an import. */
export const setMember = defineRequest({
  name: "mafia.setMember",
  payload: { crew: uuid, member: uuid, step: v.picklist(MEMBER_STEPS) },
  plan({ payload: { member: subject, step, ...payload }, changes }) {
    const crew = requireActor(payload.crew, "mafiaCrew");
    const { members } = changes.preview(crew);
    const listed = members.find(({ uuid, name }) => (uuid ?? name) === subject);
    const record = (name: string, next: typeof members): void => {
      const cause = phrase(`FAF.Mafia.Crew.Cause.${step}`, { name });
      changes.toOwn(crew, cause).set("system.members", next, { label: null });
    };

    if (step === "join") {
      const actor = requireActor(subject, "mafiaCharacter", "mafiaNpc");
      if (listed) throw new Refusal("FAF.Mafia.Crew.Refusal.alreadyMember", { name: actor.name });
      const mayDraw = playbookOf(actor)?.system.fundAccess ?? false;
      return record(actor.name, [...members, { ...referenceTo(actor), mayDraw }]);
    }
    if (!listed) throw new Refusal("FAF.Mafia.Crew.Refusal.notMember");
    const found = step === "relink" ? lostMember(listed, members) : null;
    if (step === "relink" && !found) throw new Refusal("FAF.Refusal.actorGone");
    const changed = {
      ...currentReference(found ?? listed),
      mayDraw: found ? listed.mayDraw : step === "open",
    };
    const next = members.flatMap((member) => (member !== listed ? member : step === "leave" ? [] : changed));
    record(changed.name, next);
  },
});
