/** Escape closes only this window; Foundry would close them all. */
export function closeOnEscape(window: { element: HTMLElement; close(): unknown }, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    void window.close();
  };
  window.element.addEventListener("keydown", onKey, { signal });
}
