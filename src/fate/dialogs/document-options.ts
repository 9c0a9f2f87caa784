import { byName } from "../../foundry/text.ts";
import type { Option } from "../../foundry/windows/options.ts";

export function documentOptions(documents: { uuid: string; name: string }[]): Option<string>[] {
  return byName(documents).map(({ uuid, name }) => ({ value: uuid, label: name }));
}
