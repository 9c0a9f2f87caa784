import type { TestProject } from "vitest/node";
import { type Build, makeBuild, removeBuild } from "./build.ts";

declare module "vitest" {
  interface ProvidedContext {
    build: Build;
  }
}

export default async function setup(project: TestProject) {
  const build = await makeBuild();
  project.provide("build", build);
  return () => removeBuild(build);
}
