type Deferred<Module> = {
  [Name in keyof Module]: Module[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** A module's functions, to be called before the module has loaded: the first call loads it. */
export function onDemand<Module>(load: () => Promise<Module>): Deferred<Module> {
  const call = async (name: keyof Module, args: unknown[]): Promise<unknown> => {
    const loaded = await load();
    return (loaded[name] as (...args: unknown[]) => unknown)(...args);
  };
  return new Proxy({} as Deferred<Module>, {
    get:
      (_, name) =>
      (...args: unknown[]) =>
        call(name as keyof Module, args),
  });
}

type Senders<Requests> = {
  [Name in keyof Requests]: Requests[Name] extends { send: infer Send } ? Send : never;
};

/** The `send` of each request in a list that loads with the first one sent. */
export function sendersOf<Requests extends Record<keyof Requests, { send: unknown }>>(
  load: () => Promise<Requests>,
): Deferred<Senders<Requests>> {
  return onDemand(async () => {
    const requests: [string, { send: unknown }][] = Object.entries(await load());
    return Object.fromEntries(requests.map(([name, { send }]) => [name, send])) as Senders<Requests>;
  });
}
