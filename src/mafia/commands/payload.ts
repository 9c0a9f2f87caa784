import * as v from "valibot";
import { text, uuid } from "../../commands/payload.ts";

export const party = v.strictObject({ uuid: v.nullable(uuid), name: text() });
