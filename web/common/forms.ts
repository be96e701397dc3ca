// Tests for data that was stored or sent, in which any value may have any type.

export type Test = (value: unknown) => boolean;

export const between =
  (least: number, most: number): Test =>
  (value) =>
    Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
export const isListOf =
  (test: Test, length?: number): Test =>
  (value) =>
    Array.isArray(value) && value.length === (length ?? value.length) && Array.from(value).every(test);
export const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
export const isOneOf =
  (...choices: readonly unknown[]): Test =>
  (value) =>
    choices.includes(value);
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const shaped =
  (fields: Record<string, Test>): Test =>
  (value) =>
    isRecord(value) && Object.entries(fields).every(([name, test]) => test(value[name]));

export const isText: Test = (value) => typeof value === "string";
export const isBoolean = isOneOf(true, false);
export const isCellNumber = between(0, 80);

export const isFilledListOf =
  (test: Test): Test =>
  (value) =>
    isListOf(test)(value) && (value as unknown[]).length > 0;
export const areCells = isFilledListOf(isCellNumber);

/** An object with these fields and no others. */
export const shapedExactly =
  (fields: Record<string, Test>): Test =>
  (value) =>
    shaped(fields)(value) && Object.keys(value as object).every((name) => Object.keys(fields).includes(name));
