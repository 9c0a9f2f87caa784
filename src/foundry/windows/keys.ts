/**
 * Foundry leaves keys alone only in fields and on the buttons of a form. Anywhere else it takes Tab to cycle
 * through tokens and Space to pause the game, which would trap whoever uses the keyboard.
 */
export function keepNavigationKeys(event: KeyboardEvent): void {
  if (event.key === "Tab" || event.key === " ") event.stopPropagation();
}
