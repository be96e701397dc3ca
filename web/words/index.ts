export { capitalized, cellValue, filled, type Message, type Taking, type Value } from "./message";
export { commas, joined, say, sayWith, semicolons, sentences, WordedError, wordsOf } from "./say";
export { cellName, type Locale, type Notation, requireWording, rowLabel, type Wording } from "./wording";
