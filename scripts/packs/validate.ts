import { UserError } from "../lib/command.ts";
import { type Data, isData } from "../lib/data.ts";
import type { Model } from "../schema/rulesets.ts";

/**
 * The whole of what a model stores for this data.
 * Foundry would drop an unknown key or clamp a number without a word; here either is a mistake.
 */
export function validate(model: Model, written: Data): Data {
  const stored = construct(model, written);
  const changes = changesBetween(written, stored, "system");
  if (changes.length) throw new UserError(changes.join("; "));
  return stored;
}

function construct(model: Model, data: Data): Data {
  try {
    return new model(structuredClone(data)).toObject();
  } catch (error) {
    throw new UserError(error instanceof Error ? error.message : String(error));
  }
}

function changesBetween(written: unknown, stored: unknown, path: string): string[] {
  if (stored === undefined) return [`${path} is not in the model`];
  if ((isData(written) && isData(stored)) || (Array.isArray(written) && Array.isArray(stored))) {
    return Object.entries(written).flatMap(([key, value]) =>
      changesBetween(value, (stored as Data)[key], `${path}.${key}`),
    );
  }
  if (written === stored) return [];
  return [`${path} is ${JSON.stringify(written)}, which would be stored as ${JSON.stringify(stored)}`];
}
