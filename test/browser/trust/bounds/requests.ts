import { installHeadlessFoundry } from "../../../host/headless.ts";
import { sourcesIn } from "../../../project/sources.ts";

/** The name of every request that the writer will run: each room lists its own in a requests.ts. */
export async function registeredRequests(): Promise<string[]> {
  installHeadlessFoundry();
  const files = sourcesIn("src", "/requests.ts").map(([file]) => file);
  const lists = await Promise.all(files.map((file) => import(/* @vite-ignore */ `../../../../${file}`)));
  return lists.flatMap((list: Record<string, { name: string }>) =>
    Object.values(list).map(({ name }) => name),
  );
}
