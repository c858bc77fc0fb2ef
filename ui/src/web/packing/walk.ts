// One walk through a function both sorts it into streams and puts it back, so the two cannot disagree.

import { type Code, Locals, Offsets } from "./recent";

// The streams. `SLOTS` has what is added to the frame's address, and `ARGUMENTS` the constants that are passed or stored.
export const [SECTIONS, OPCODES, ALIGNMENTS, LOCALS, SET_LOCALS, CONSTANTS, ARGUMENTS, ADDRESSES] = [0, 1, 2, 3, 4, 5, 6, 7];
const [ADDENDS, SLOTS, OFFSETS, LABELS, EXITS, WIDE, FLOATS] = [8, 9, 10, 11, 12, 13, 14];
export const STREAMS = 15;

const [BLOCK, IF, END, BR, BR_IF, BR_TABLE, CALL, CALL_INDIRECT] = [0x02, 0x04, 0x0b, 0x0c, 0x0d, 0x0e, 0x10, 0x11];
const [LOCAL_GET, LOCAL_SET, LOCAL_TEE, GLOBAL_GET, TABLE_SET, FIRST_LOAD, LAST_STORE] = [0x20, 0x21, 0x22, 0x23, 0x26, 0x28, 0x3e];
const [MEMORY_SIZE, MEMORY_GROW, I32_CONST, I64_CONST, F32_CONST, F64_CONST] = [0x3f, 0x40, 0x41, 0x42, 0x43, 0x44];
const [I32_ADD, I32_SUB, REF_NULL, REF_FUNC, EXTENDED] = [0x6a, 0x6b, 0xd0, 0xd2, 0xfc];
/** How many numbers follow each of the instructions that begin with `EXTENDED`. */
const EXTENDED_OPERANDS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1];
/** The opcodes with which a function takes its frame from the stack. */
const PROLOGUE = (GLOBAL_GET << 24) | (I32_CONST << 16) | (I32_SUB << 8) | LOCAL_TEE;

/** Each method moves the next thing between a module and a stream, one way or the other, and gives it. */
export interface Mover {
  byte: (stream: number) => number;
  unsigned: (stream: number, code?: Code) => number;
  signed: (stream: number, code: Code) => void;
  constant: (stream: number) => void;
  /** Moves nothing. */
  opcodeAfterConstant: () => number;
}

const isAccess = (opcode: number): boolean => opcode >= FIRST_LOAD && opcode <= LAST_STORE;

export function walkFunction(move: Mover): void {
  const [locals, offsets, addends] = [new Locals(), new Offsets(), new Offsets()];
  for (let kinds = move.unsigned(OPCODES); kinds > 0; kinds--) {
    move.unsigned(OPCODES);
    move.byte(OPCODES);
  }
  for (let depth = 1, lastFour = 0, local = -1; depth > 0; ) {
    const opcode = move.byte(OPCODES);
    lastFour = (lastFour << 8) | opcode;
    if (opcode === LOCAL_GET) local = move.unsigned(LOCALS, locals);
    else if (opcode === I32_CONST) {
      const next = move.opcodeAfterConstant();
      const isAfterFrame = ((lastFour >> 8) & 255) === LOCAL_GET && local === locals.frame;
      if (next === I32_ADD && isAfterFrame) move.signed(SLOTS, offsets);
      else if (next === I32_ADD) move.signed(ADDENDS, addends);
      else move.constant(next === CALL || next === I32_CONST || next === LOCAL_GET || isAccess(next) ? ARGUMENTS : CONSTANTS);
    } else if (isAccess(opcode)) {
      move.byte(ALIGNMENTS);
      move.unsigned(OFFSETS, offsets);
    } else if (opcode === LOCAL_SET || opcode === LOCAL_TEE) {
      const set = move.unsigned(SET_LOCALS, locals);
      if (lastFour === PROLOGUE) locals.frame = set;
    } else if (opcode === END) depth--;
    else {
      if (opcode >= BLOCK && opcode <= IF) depth++;
      moveOtherOperands(opcode, move);
    }
  }
}

function moveBytes(move: Mover, stream: number, count: number): void {
  for (let left = count; left > 0; left--) move.byte(stream);
}

/** They go as they are, so they may be of any width. */
function moveNumbers(move: Mover, stream: number, count = 1): void {
  for (let left = count; left > 0; ) if (move.byte(stream) < 128) left--;
}

function moveOtherOperands(opcode: number, move: Mover): void {
  switch (opcode) {
    case BR:
      return moveNumbers(move, LABELS);
    case BR_IF:
      return moveNumbers(move, EXITS);
    case BR_TABLE:
      return moveNumbers(move, LABELS, move.unsigned(LABELS) + 1);
    case I64_CONST:
      return moveNumbers(move, WIDE);
    case F32_CONST:
      return moveBytes(move, FLOATS, 4);
    case F64_CONST:
      return moveBytes(move, WIDE, 8);
    case CALL_INDIRECT:
      return moveNumbers(move, OPCODES, 2);
    case EXTENDED:
      return moveNumbers(move, OPCODES, EXTENDED_OPERANDS[move.unsigned(OPCODES)]);
    case CALL:
    case MEMORY_SIZE:
    case MEMORY_GROW:
    case REF_NULL:
    case REF_FUNC:
      return moveNumbers(move, OPCODES);
    default:
      if ((opcode >= BLOCK && opcode <= IF) || (opcode >= GLOBAL_GET && opcode <= TABLE_SET)) moveNumbers(move, OPCODES);
  }
}
