import { messageOf } from "../shared/data.ts";
import type { Generation, Operation } from "../shared/protocol.ts";

interface Runtime {
  generation: Generation;
  /** What Foundry would have logged or swallowed. */
  errors: string[];
  onError: (message: string, cause: unknown) => void;
  faces: number[];
  documentsReady: boolean;
  write: (operation: Operation) => Promise<string[]>;
  notifyError: (message: string) => void;
}

/** The host's own state, which no system can see. */
export const runtime: Runtime = {
  generation: 13,
  errors: [],
  onError: () => undefined,
  faces: [],
  documentsReady: false,
  write: () => unsupported("writing without a server"),
  notifyError: () => undefined,
};

export function reportError(error: unknown, where?: string): void {
  const message = where ? `${where}: ${messageOf(error)}` : messageOf(error);
  runtime.errors.push(message);
  runtime.onError(message, error);
}

export function deprecated(what: string): void {
  reportError(`${what} is deprecated in generation ${String(runtime.generation)}`);
}

/** Reports as well as throws, so that a `catch` in the system cannot hide it. */
export function unsupported(what: string): never {
  const error = new Error(`The host does not offer ${what} in generation ${String(runtime.generation)}`);
  reportError(error);
  throw error;
}

export function refuseUnknownOptions(options: object, known: readonly string[], where: string): void {
  for (const key of Object.keys(options))
    if (!known.includes(key)) unsupported(`the option "${key}" of ${where}`);
}

/** Runs code whose exceptions Foundry only logs. */
export function swallowing<T>(where: string, run: () => T): T | undefined {
  try {
    return run();
  } catch (error) {
    reportError(error, where);
    return undefined;
  }
}

const PROBED_BY_TOOLS = ["then", "toJSON", "toHTML", "window", "nodeType", "asymmetricMatch", "$$typeof"];

/** Makes reading a member that the object lacks an error. `in` still tells whether it is there. */
export function strict<T extends object>(name: string, members: T, optional: string[] = []): T {
  return new Proxy(members, {
    get(target, key): unknown {
      const known =
        typeof key === "symbol" || key in target || [...optional, ...PROBED_BY_TOOLS].includes(key);
      return known ? Reflect.get(target, key) : unsupported(`${name}.${key}`);
    },
  });
}
