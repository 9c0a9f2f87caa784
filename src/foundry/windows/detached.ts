/** Foundry 14 lets a user move a window into a browser window of its own. */
type Application = foundry.applications.api.ApplicationV2.Any;

/** What 14 adds. The typings describe 13. */
interface Detachable {
  element: HTMLElement | null;
  parent?: Application | null;
  renderChild?(child: Application, options: object): Promise<unknown>;
}

/** Opens a window where the user is looking, which may be beside a detached sheet. */
export function openInView(application: Application): Promise<unknown> {
  const open: Detachable[] = [...foundry.applications.instances.values()];
  const detached = open.find(
    ({ element, parent }) =>
      element && !parent && element.ownerDocument !== document && element.ownerDocument.hasFocus(),
  );
  return detached?.renderChild?.(application, { force: true }) ?? application.render({ force: true });
}
