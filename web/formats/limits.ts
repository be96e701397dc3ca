import * as words from "../generated/words/formats";
import { type ParseError, refusal } from "./error";

/** In bytes, or in characters where the input is a string. */
export const POSITION_LIMIT = 2 ** 20;
export const COLLECTION_LIMIT = 64 * POSITION_LIMIT;

export const LONGEST_TITLE = 200;

export const positionTooLarge = (): ParseError => refusal("position-too-large", words.positionTooLarge);
export const collectionTooLarge = (): ParseError => refusal("collection-too-large", words.collectionTooLarge);

/** What a piece of work counts as, where a character that is unpacked counts 1. */
export const COST = { value: 4, line: 150, fault: 500 };
const MOST_WORK = 2 * POSITION_LIMIT;

/** How much text may be passed, and work done, without finding a puzzle. It bounds the time for input that holds none. */
export class Patience {
  private text = 0;
  private work = 0;

  get isOver(): boolean {
    return this.text > POSITION_LIMIT + 1 || this.work > MOST_WORK;
  }

  pass(characters: number): void {
    this.text += characters;
  }

  spend(cost: number): void {
    this.work += cost;
  }

  renew(): void {
    this.text = 0;
    this.work = 0;
  }
}
