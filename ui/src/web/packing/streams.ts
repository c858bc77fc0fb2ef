// A wasm module packs far smaller when its code is sorted into streams: opcodes in one, and each kind of operand in another.
// `pack.js` checks that each module comes back whole, so an instruction that `walk.ts` does not know stops the build.

import { Bytes } from "./bytes";
import { TABLE_COUNT, findTables, toggleTables } from "./tables";
import { ADDRESSES, type Mover, OPCODES, SECTIONS, STREAMS, walkFunction } from "./walk";

const [PREAMBLE, CODE_SECTION] = [8, 10];
/** The module's length, each stream's length and each table's start, in four bytes each. */
const HEADER = 4 * (1 + STREAMS + TABLE_COUNT);
/** The module's data lie after a stack of this size, and take less room than it does. */
const DATA = 1 << 20;
/** Stands among constants for one that has gone to the addresses. It goes there too when it is meant itself. */
const ELSEWHERE = -64;

function streamOf(streams: Bytes[], index: number): Bytes {
  const stream = streams[index];
  if (!stream) throw new RangeError(`there is no stream ${String(index)}`);
  return stream;
}

function sorter(module: Bytes, streams: Bytes[]): Mover {
  return {
    byte(stream) {
      const byte = module.byte();
      streamOf(streams, stream).putByte(byte);
      return byte;
    },
    unsigned(stream, code) {
      const value = module.unsigned();
      streamOf(streams, stream).putUnsigned(code?.encode(value) ?? value);
      return value;
    },
    signed: (stream, code) => streamOf(streams, stream).putUnsigned(code.encode(module.signed())),
    constant(stream) {
      const value = module.signed();
      const isAddress = value === ELSEWHERE || (value >= DATA && value < 2 * DATA);
      streamOf(streams, stream).putSigned(isAddress ? ELSEWHERE : value);
      if (isAddress) streamOf(streams, ADDRESSES).put(Uint8Array.of(value >> 16, value >> 8, value));
    },
    opcodeAfterConstant() {
      const ahead = new Bytes(module.all.subarray(module.at));
      ahead.signed();
      return ahead.byte();
    },
  };
}

function restorer(module: Bytes, streams: Bytes[]): Mover {
  const [opcodes, addresses] = [streamOf(streams, OPCODES), streamOf(streams, ADDRESSES)];
  return {
    byte(stream) {
      const byte = streamOf(streams, stream).byte();
      module.putByte(byte);
      return byte;
    },
    unsigned(stream, code) {
      const stored = streamOf(streams, stream).unsigned();
      const value = code?.decode(stored) ?? stored;
      module.putUnsigned(value);
      return value;
    },
    signed: (stream, code) => module.putSigned(code.decode(streamOf(streams, stream).unsigned())),
    constant(stream) {
      const value = streamOf(streams, stream).signed();
      module.putSigned(value === ELSEWHERE ? ((addresses.byte() << 24) >> 8) | (addresses.byte() << 8) | addresses.byte() : value);
    },
    opcodeAfterConstant: () => opcodes.peek(),
  };
}

/** Copies sections as far as the first function, and gives the number of functions. */
function copyUpToCode(from: Bytes, to: Bytes): number {
  const start = from.at;
  from.take(PREAMBLE);
  while (from.byte() !== CODE_SECTION) from.take(from.unsigned());
  from.unsigned();
  const functions = from.unsigned();
  to.put(from.passed.subarray(start));
  return functions;
}

/** A header and then the streams. */
export function sorted(whole: Uint8Array): Uint8Array<ArrayBuffer> {
  const [module, tables] = [new Bytes(Uint8Array.from(whole)), findTables(whole)];
  toggleTables(module.all, tables);
  const streams = Array.from({ length: STREAMS }, () => new Bytes(new Uint8Array(whole.length)));
  const [sections, move] = [streamOf(streams, SECTIONS), sorter(module, streams)];
  for (let left = copyUpToCode(module, sections); left > 0; left--) {
    // A function's size follows from its instructions.
    module.unsigned();
    walkFunction(move);
  }
  sections.put(module.take(whole.length));

  const lengths = streams.map(({ at }) => at);
  const packed = new Bytes(new Uint8Array(lengths.reduce((sum, length) => sum + length, HEADER)));
  packed.put(new Uint8Array(Uint32Array.of(whole.length, ...lengths, ...tables).buffer));
  for (const stream of streams) packed.put(stream.passed);
  return packed.all;
}

export function restored(packed: ArrayBuffer): Uint8Array<ArrayBuffer> {
  const [length = 0, ...rest] = new Uint32Array(packed, 0, HEADER / 4);
  const all = new Bytes(new Uint8Array(packed, HEADER));
  const streams = rest.slice(0, STREAMS).map((count) => new Bytes(all.take(count)));
  const [module, body] = [new Bytes(new Uint8Array(length)), new Bytes(new Uint8Array(length))];
  const [sections, move] = [streamOf(streams, SECTIONS), restorer(body, streams)];
  for (let left = copyUpToCode(sections, module); left > 0; left--) {
    body.at = 0;
    walkFunction(move);
    module.putUnsigned(body.at);
    module.put(body.passed);
  }
  module.put(sections.take(length));
  toggleTables(module.all, rest.slice(STREAMS));
  return module.all;
}
