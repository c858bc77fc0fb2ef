// Codes that tell an operand by those before it in its function. Like code then gives like bytes, whichever locals and fields it uses.

/** A way to write numbers that learns from each. `encode` and `decode` must learn the same. */
export interface Code {
  encode: (value: number) => number;
  decode: (code: number) => number;
}

function toFront(list: number[], from: number, value: number): number {
  for (let at = from; at > 0; at--) list[at] = list[at - 1] ?? 0;
  return (list[0] = value);
}

/** A local is told by how many others have been used since. The one that points at the stack frame is always nought. */
export class Locals implements Code {
  frame = -1;
  /** The latest first. Those that are not in it follow in their own order. */
  private readonly used: number[] = [];

  encode(local: number): number {
    if (local === this.frame) return 0;
    this.reach(local);
    const rank = this.used.indexOf(local);
    toFront(this.used, rank, local);
    return rank + 1;
  }

  decode(code: number): number {
    this.reach(code - 1);
    return code === 0 ? this.frame : toFront(this.used, code - 1, this.used[code - 1] ?? 0);
  }

  private reach(index: number): void {
    while (this.used.length <= index) this.used.push(this.used.length);
  }
}

/** Offsets below this are common enough to stand for themselves. */
const SMALL = 32;
const REMEMBERED = 6;
/** From three words before a remembered offset to four after it. */
const [WORD, STEPS, STEPS_BACK] = [4, 8, 3];
/** From here on, the even codes are the other positive offsets and the odd ones the negative. */
const FAR = SMALL + REMEMBERED * STEPS;

/** An offset is told by a step from a recent one, if it can be: code goes through the fields of a value in order. */
export class Offsets implements Code {
  private readonly recent = new Array<number>(REMEMBERED).fill(0);

  encode(offset: number): number {
    if (offset >= 0 && offset < SMALL) return offset;
    const stepFrom = (other: number): number => (offset - other) / WORD + STEPS_BACK;
    const rank = this.recent.findIndex((other) => Number.isInteger(stepFrom(other)) && stepFrom(other) >= 0 && stepFrom(other) < STEPS);
    const code = rank < 0 ? FAR + (offset < 0 ? -2 * offset - 1 : 2 * offset) : SMALL + rank * STEPS + stepFrom(this.recent[rank] ?? 0);
    this.decode(code);
    return code;
  }

  decode(code: number): number {
    if (code < SMALL) return code;
    if (code >= FAR) return toFront(this.recent, REMEMBERED - 1, code % 2 === 0 ? (code - FAR) / 2 : (FAR - code - 1) / 2);
    const rank = Math.floor((code - SMALL) / STEPS);
    const step = (code - SMALL) % STEPS;
    return toFront(this.recent, rank, (this.recent[rank] ?? 0) + (step - STEPS_BACK) * WORD);
  }
}
