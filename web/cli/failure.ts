import { getSystemErrorMap } from "node:util";

export const EXIT = { ok: 0, badInput: 1, badUsage: 2, noAnswer: 3, cannotWrite: 4 } as const;

/** Ends the run with this message and exit code, and no stack trace. */
export class CommandFailure extends Error {
  constructor(
    message: string,
    readonly exitCode: number = EXIT.badUsage,
  ) {
    super(message);
  }
}

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** "no such file or directory". */
export function systemMessage(error: unknown): string {
  const { code, errno = 0, message } = error as NodeJS.ErrnoException;
  return code === "EISDIR" ? "this is a folder, not a file" : (getSystemErrorMap().get(errno)?.[1] ?? message);
}
