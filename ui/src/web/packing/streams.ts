// A wasm module packs a fourteenth smaller when its code is sorted into streams: opcodes in one, and each kind of operand in
// another. One walk does both the sorting and the putting back, so an instruction that it misreads costs only a little room.

import { TABLE_COUNT, findTables, toggleTables } from "./tables";

const [PLAIN, SIZES, LOCALS, SET_LOCALS, CONSTANTS, ADDENDS, OFFSETS, LABELS, EXITS, CALLS, WIDE, FLOATS] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
const STREAMS = 12;
const [PREAMBLE, CODE_SECTION] = [8, 10];

/** Goes through a module of so many bytes in order. `move` passes on the next byte, which belongs to a stream, and gives it. */
function walk(length: number, move: (stream: number) => number): void {
  let at = 0;
  const byte = (stream: number): number => (at++ < length ? move(stream) : 0);
  const bytes = (stream: number, count: number): void => {
    for (let left = Math.min(count, length - at); left > 0; left--) byte(stream);
  };
  const number = (stream: number): number => {
    let value = 0;
    for (let scale = 1, next = 128; next > 127; scale *= 128) value += ((next = byte(stream)) & 127) * scale;
    return value;
  };
  const operands = (opcode: number, before: number): void => {
    if (opcode >= 0x20 && opcode <= 0x22) number(opcode === 0x20 ? LOCALS : SET_LOCALS);
    // After a local, a constant is mostly the offset of a field.
    else if (opcode === 0x41) number(before === 0x20 ? ADDENDS : CONSTANTS);
    else if (opcode >= 0x28 && opcode <= 0x3e) {
      byte(PLAIN);
      number(OFFSETS);
    } else if (opcode === 0x10) number(CALLS);
    else if (opcode === 0x0c || opcode === 0x0d) number(opcode === 0x0c ? LABELS : EXITS);
    else if (opcode === 0x0e) for (let left = number(LABELS); left >= 0 && at < length; left--) number(LABELS);
    else if (opcode === 0x42) number(WIDE);
    else if (opcode === 0x43) bytes(FLOATS, 4);
    else if (opcode === 0x44) bytes(WIDE, 8);
    else if (opcode === 0x11) {
      number(PLAIN);
      byte(PLAIN);
    } else if (opcode === 0xfc) bytes(PLAIN, [2, 1][number(PLAIN) - 10] ?? 0);
    else if ((opcode >= 0x02 && opcode <= 0x04) || (opcode >= 0x23 && opcode <= 0x26)) number(PLAIN);
  };
  const body = (): void => {
    const end = Math.min(number(SIZES) + at, length);
    for (let kinds = number(PLAIN); kinds > 0 && at < end; kinds--) {
      number(PLAIN);
      byte(PLAIN);
    }
    for (let before = 0, opcode; at < end; before = opcode) operands((opcode = byte(PLAIN)), before);
  };
  bytes(PLAIN, PREAMBLE);
  while (at < length) {
    const [section, size] = [byte(PLAIN), number(PLAIN)];
    if (section !== CODE_SECTION) bytes(PLAIN, size);
    else for (let count = number(PLAIN); count > 0 && at < length; count--) body();
  }
}

/** The length of each stream and the start of each table, in four bytes each, and then the streams. */
export function sorted(whole: Uint8Array): Uint8Array {
  const [module, tables] = [Uint8Array.from(whole), findTables(whole)];
  toggleTables(module, tables);
  const streams = Array.from({ length: STREAMS }, (): number[] => []);
  let at = 0;
  walk(module.length, (stream) => {
    const byte = module[at++] ?? 0;
    streams[stream]?.push(byte);
    return byte;
  });
  return Uint8Array.from([...new Uint8Array(Uint32Array.from([...streams.map((stream) => stream.length), ...tables]).buffer), ...streams.flat()]);
}

export function restored(packed: ArrayBuffer): Uint8Array<ArrayBuffer> {
  const [from, lengths] = [new Uint8Array(packed), new Uint32Array(packed, 0, STREAMS + TABLE_COUNT)];
  const module = new Uint8Array(from.length - lengths.byteLength);
  const next = lengths.map((_, stream) => lengths.subarray(0, stream).reduce((sum, length) => sum + length, lengths.byteLength));
  let at = 0;
  walk(module.length, (stream) => {
    const place = next[stream] ?? 0;
    next[stream] = place + 1;
    return (module[at++] = from[place] ?? 0);
  });
  toggleTables(module, lengths.subarray(STREAMS));
  return module;
}
