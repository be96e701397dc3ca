// Messages: what is to be said, as plain data, before anyone chooses a language.

/** An ICU message as icu-minify compiles it. Spelled out here, since the package's types must stand alone. */
export type CompiledMessage = string | readonly unknown[];

/** A sentence of the catalogue with its arguments. It can cross from a worker, but is never stored or shared. */
export type Message = {
  english: CompiledMessage;
  /** Tells apart sentences that are the same in English, and may not be elsewhere. */
  twin?: number;
  values?: Record<string, Value>;
};

/**
 * What can stand in a sentence. An array is the list "a, b and c", and `or` is "a, b or c".
 * A `cell` is named in the reader's notation.
 */
export type Value =
  string | number | Message | { cell: number } | { or: readonly Value[] } | { capital: Value } | readonly Value[];

export const cellValue = (cell: number): Value => ({ cell });

/** For a sentence that may open with one of its values, such as "three". A cell's name keeps its small r. */
export const capitalized = (capital: Value): Value => ({ capital });

/** The generated modules call these two, for a sentence without arguments and for one with them. */
export const fixed = (english: CompiledMessage, twin?: number): Message => ({ english, twin });

export const taking =
  <Values extends Record<string, Value>>(english: CompiledMessage, twin?: number) =>
  (values: Values): Message => ({ english, twin, values });

/** A sentence of the catalogue, which may take any of these values. */
export type Taking<Name extends string> = Message | ((values: Record<Name, Value>) => Message);

/** For a row of one of the catalogue's tables, which may take no values where its neighbours do. */
export const filled = <Values>(row: Message | ((values: Values) => Message), values: Values): Message =>
  typeof row === "function" ? row(values) : row;

/**
 * What a compiled locale files a sentence under: a hash of its English. So a bundle carries no keys, and a language file
 * of another release can't fill a sentence that has changed since.
 */
export function fingerprintOf({ english, twin }: Message): string {
  let hash = twin ?? 0;
  for (const character of JSON.stringify(english)) hash = Math.imul(hash, 65599) + character.charCodeAt(0);
  return (hash >>> 0).toString(36);
}
