type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => unknown)>;

/** Builds an element. A function is a listener, and strings among the children stay text. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.replace(/^on/, ""), value as EventListener);
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function icon(classes: string): HTMLElement {
  return h("i", { class: classes.includes(" ") ? classes : `fa-solid ${classes}`, "aria-hidden": "true" });
}

export function button(attributes: Attributes, ...children: Child[]): HTMLButtonElement {
  return h("button", { type: "button", ...attributes }, ...children);
}

export function iconButton(label: string, classes: string, attributes: Attributes): HTMLButtonElement {
  return button({ class: "icon", "aria-label": label, title: label, ...attributes }, icon(classes));
}

export function parseHTML(html: string): HTMLElement {
  return Object.assign(document.createElement("div"), { innerHTML: html });
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/** Attributes that make an element carry Foundry's drag data. */
export function dragging(data: object): Attributes {
  const ondragstart = (event: DragEvent): void =>
    event.dataTransfer?.setData("text/plain", JSON.stringify(data));
  return { draggable: "true", ondragstart };
}

export function getDragEventData(event: DragEvent): Record<string, unknown> {
  try {
    return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") as Record<string, unknown>;
  } catch {
    return {};
  }
}

export function acceptDrops(
  element: HTMLElement,
  take: (data: Record<string, unknown>, event: DragEvent) => unknown,
): void {
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    void take(getDragEventData(event), event);
  });
}
