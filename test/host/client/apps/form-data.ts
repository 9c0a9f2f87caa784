import { runtime } from "../../core/runtime.ts";
import type { Data } from "../../shared/data.ts";

function cast(field: HTMLInputElement, value: string): unknown {
  const type = field.dataset.dtype ?? (["number", "range"].includes(field.type) ? "Number" : "String");
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "JSON") return JSON.parse(value);
  return type === "Boolean" ? value === "true" : value;
}

function valueOf(field: HTMLInputElement): unknown {
  if (field.type === "select-multiple") {
    return [...(field as Element as HTMLSelectElement).selectedOptions].map(({ value }) =>
      cast(field, value),
    );
  }
  if (field.type !== "checkbox") return cast(field, field.value);
  if (!field.hasAttribute("value")) return field.checked;
  return field.checked ? cast(field, field.value) : null;
}

function groupValue(fields: HTMLInputElement[]): unknown {
  if (fields[0]?.type !== "radio") return fields.length === 1 ? fields.map(valueOf)[0] : fields.map(valueOf);
  return fields.filter(({ checked }) => checked).map(valueOf)[0];
}

/** Reads the whole form into flat, dotted keys. */
export class FormDataExtended {
  readonly object: Data;

  constructor(form: HTMLFormElement) {
    const fields = ([...form.elements] as HTMLInputElement[]).filter(
      (field) => field.name && !field.matches("button, fieldset, :disabled"),
    );
    const names = [...new Set(fields.map(({ name }) => name))];
    const clash = runtime.generation < 14 && names.find((name) => name === "item" || name === "length");
    if (clash) throw new Error(`A form control cannot be named "${clash}"`);
    this.object = Object.fromEntries(
      names.map((name) => [name, groupValue(fields.filter((f) => f.name === name))]),
    );
  }
}
