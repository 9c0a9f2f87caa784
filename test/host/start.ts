import { optionsFromFlags, USAGE } from "./server/flags.ts";
import { startHost } from "./server/host.ts";
import { messageOf } from "./shared/data.ts";

try {
  const options = optionsFromFlags(process.argv.slice(2));
  const host = await startHost(options);
  if (host.manifestUrl) {
    console.log(
      `To install in a Foundry on this machine, paste this into Install System:\n  ${host.manifestUrl}`,
    );
  }
  console.log(
    `The demo table (a preview, not Foundry):\n  ${host.url}/?user=gm&lang=${String(options.lang)}`,
  );
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void host.close());
} catch (error) {
  const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
  console.error(
    `${isTaken ? "That port is in use. Choose another with --port." : messageOf(error)}\nUsage: ${USAGE}`,
  );
  process.exitCode = 1;
}
