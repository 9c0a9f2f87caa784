import { fileURLToPath } from "node:url";

/** The host's browser client as one script. Class names are kept, since hooks and saved rolls are named after them. */
export async function bundleClient(): Promise<string> {
  const { build } = await import("vite");
  const input = fileURLToPath(new URL("../client/main.ts", import.meta.url));
  const result = await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    build: {
      write: false,
      minify: false,
      target: "es2023",
      rolldownOptions: { input, output: { keepNames: true } },
    },
  });
  if (!("output" in result)) throw new Error("The host's client did not build");
  return result.output[0].code;
}
