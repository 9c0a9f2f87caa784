import { type Data, deepClone, isPlainObject } from "../../shared/data.ts";

export type ActionHandler = (event: PointerEvent, target: HTMLElement) => unknown;

export interface HeaderControl {
  action: string;
  icon: string;
  label: string;
  visible?: boolean | (() => boolean);
}

export interface FormConfig {
  handler?: (event: Event, form: HTMLFormElement, formData: unknown) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export interface ApplicationOptions extends Data {
  id: string;
  uniqueId: string;
  tag: keyof HTMLElementTagNameMap;
  classes: string[];
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string;
    controls: HeaderControl[];
    resizable: boolean;
    contentTag: keyof HTMLElementTagNameMap;
    contentClasses: string[];
  };
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] } | undefined>;
  form: FormConfig;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  position?: Position;
  window?: { title?: string };
  parts?: string[];
}

export const BASE_OPTIONS = {
  id: "app-{id}",
  tag: "div",
  classes: [],
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    controls: [],
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};

/** Arrays concatenate, objects merge, and anything else replaces. */
export function mergeOptions(target: Data, source: Data): Data {
  for (const [key, value] of Object.entries(source)) {
    const present = target[key];
    if (Array.isArray(present) && Array.isArray(value)) present.push(...(value as unknown[]));
    else if (isPlainObject(present) && isPlainObject(value)) mergeOptions(present, value);
    else target[key] = deepClone(value);
  }
  return target;
}

/** An instance's classes, from its own up to the base. */
export function classChain(instance: object): { name: string; DEFAULT_OPTIONS: Data }[] {
  const chain = [];
  for (
    let type: object = instance.constructor;
    "DEFAULT_OPTIONS" in type;
    type = Object.getPrototypeOf(type) as object
  ) {
    chain.push(type as { name: string; DEFAULT_OPTIONS: Data });
  }
  return chain;
}
