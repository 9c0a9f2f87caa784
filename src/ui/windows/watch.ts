import { SYSTEM_ID } from "../../core/system.ts";
import { onDiceLanded } from "../dice-so-nice.ts";

export type Watched =
  | "Actor"
  | "Item"
  | "ChatMessage"
  | "Combat"
  | "Combatant"
  | "Setting"
  | "Token"
  | "User";

/** The typings want each hook named by a literal. */
interface HookRegistry {
  on(hook: string, listener: (document: object, second: object) => void): number;
  off(hook: string, id: number): void;
}

/** One request writes several documents, and should cost one render. */
const PAUSE_MS = 30;

/** The writer saves this setting before and after a request, and no window shows it. */
const JOURNAL = `${SYSTEM_ID}.journal`;

/** Calls `refresh` after documents of these kinds are created, updated or deleted, until `signal` aborts. */
export function watch(
  kinds: readonly Watched[],
  concerns: (document: object, changed: object) => boolean,
  refresh: () => void,
  signal?: AbortSignal,
): void {
  const registry = Hooks as unknown as HookRegistry;
  const hooks = kinds.flatMap((kind) => [`create${kind}`, `update${kind}`, `delete${kind}`]);
  if (kinds.includes("Actor")) hooks.push("fateAndFamily.incoming");
  if (kinds.includes("User")) hooks.push("userConnected");

  let timer: ReturnType<typeof setTimeout> | undefined;
  const onChange = (document: object, changed: object = {}): void => {
    if (("key" in document && document.key === JOURNAL) || !concerns(document, changed)) return;
    clearTimeout(timer);
    timer = setTimeout(refresh, PAUSE_MS);
  };
  if (kinds.includes("ChatMessage")) onDiceLanded(onChange, signal);
  for (const hook of hooks) {
    const isUpdate = hook.startsWith("update");
    const id = registry.on(hook, (document, second) => onChange(document, isUpdate ? second : {}));
    signal?.addEventListener("abort", () => registry.off(hook, id));
  }
  signal?.addEventListener("abort", () => clearTimeout(timer));
}
