/** A mistake that the user can mend, and so is reported without a stack trace. */
export class UserError extends Error {}

export async function runCommand(command: () => Promise<void> | void): Promise<void> {
  try {
    await command();
  } catch (error) {
    console.error(isUsersMistake(error) ? error.message : error);
    process.exit(1);
  }
}

function isUsersMistake(error: unknown): error is Error {
  if (error instanceof UserError) return true;
  return error instanceof Error && "code" in error && String(error.code).startsWith("ERR_PARSE_ARGS");
}
