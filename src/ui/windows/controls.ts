import { Refusal } from "../../core/refusal.ts";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
export type FormValues = Record<string, unknown>;

export function isControl(element: Element): element is Control {
  return element.matches("input, select, textarea");
}

function isSelect(control: Control): control is HTMLSelectElement {
  return control.localName === "select";
}

export function isTick(control: Control): control is HTMLInputElement {
  return control.type === "checkbox" || control.type === "radio";
}

/** The control and those that share its name, as radios and lists of checkboxes do. */
function groupOf(control: HTMLInputElement): HTMLInputElement[] {
  const inputs = control.closest("form, .application")?.querySelectorAll("input") ?? [control];
  return control.name ? [...inputs].filter(({ name }) => name === control.name) : [control];
}

/** A number from a numeric control, a boolean from a lone checkbox, an array from checkboxes that have values. */
export function valueOf(control: Control): unknown {
  const cast = ({ value }: Control): unknown => {
    if (control.matches("[type=number], [data-numeric]")) return value === "" ? null : Number(value);
    return value === "" && control.matches("[data-nullable]") ? null : value;
  };
  if (!isTick(control)) return cast(control);
  if (!control.hasAttribute("value")) return control.checked;
  const ticked = groupOf(control)
    .filter(({ checked }) => checked)
    .map(cast);
  return control.type === "radio" ? (ticked[0] ?? null) : ticked;
}

/** Every named control under `root`, with dotted names expanded. */
export function valuesOf(root: Element): FormValues {
  const controls = [...root.querySelectorAll("[name]")].filter(isControl);
  const flat = Object.fromEntries(controls.map((each) => [each.name, valueOf(each)]));
  return foundry.utils.expandObject(flat) as FormValues;
}

/** Refuses a value that breaks the control's own `required`, `min` or `max`. */
export function requireValid(control: Control): void {
  if (!control.willValidate) return;
  const { validity } = control;
  const label = control.ariaLabel ?? control.labels?.[0]?.textContent?.trim() ?? control.name;
  const data = { label, min: control.getAttribute("min") ?? "", max: control.getAttribute("max") ?? "" };
  if (validity.badInput || validity.stepMismatch) throw new Refusal("FAF.Look.Invalid.whole", data);
  if (control.required && !control.value.trim()) throw new Refusal("FAF.Look.Invalid.empty", data);
  if (validity.rangeUnderflow) throw new Refusal("FAF.Look.Invalid.tooLow", data);
  if (validity.rangeOverflow) throw new Refusal("FAF.Look.Invalid.tooHigh", data);
  if (!validity.valid) throw new Refusal("FAF.Look.Invalid.other", data);
}

/** What was entered stops being a draft: the next render may overwrite it. */
export function markSubmitted(control: Control): void {
  if (isSelect(control)) for (const option of control.options) option.defaultSelected = option.selected;
  else if (isTick(control)) for (const each of groupOf(control)) each.defaultChecked = each.checked;
  else control.defaultValue = control.value;
}

/** Runs `patch` on a control. It shows a newly rendered value, unless the user is typing in it. */
export function keepingDraft(control: Control, patch: () => void): void {
  const before = renderedValue(control);
  const isTyping =
    !isSelect(control) && control.matches(":focus") && control.value !== before && !isTick(control);
  patch();
  const after = renderedValue(control);
  if (after === before || isTyping) return;
  if (isTick(control)) control.checked = control.defaultChecked;
  else if (control.value !== after) control.value = after;
}

function renderedValue(control: Control): string {
  if (isTick(control)) return String(control.defaultChecked);
  if (!isSelect(control)) return control.defaultValue;
  const options = [...control.options];
  return (options.find((option) => option.defaultSelected) ?? options[0])?.value ?? "";
}

export function isEditorOpen(editor: Element): boolean {
  return (editor as { open?: boolean }).open === true;
}
