import { UserError } from "../lib/command.ts";
import { type Manifest, ZIP_NAME } from "../lib/manifest.ts";

/** The manifest fields of a release that is published under this tag in a GitHub repository. */
export function stampFor(tag: string, repositoryUrl: string): Partial<Manifest> {
  const version = /^v(\d+\.\d+\.\d+)$/.exec(tag)?.[1];
  if (!version) throw new UserError(`A release tag looks like v1.2.3, and this is "${tag}".`);
  const url = /^(https:\/\/[^/\s]+\/[\w.-]+\/[\w.-]+?)(\.git)?\/?$/.exec(repositoryUrl)?.[1];
  if (!url) {
    throw new UserError(
      `A repository looks like https://github.com/<owner>/<name>, and this is "${repositoryUrl}".`,
    );
  }
  return {
    version,
    url,
    bugs: `${url}/issues`,
    // Foundry looks for updates at the first address, and installs from the second.
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${ZIP_NAME}`,
  };
}
