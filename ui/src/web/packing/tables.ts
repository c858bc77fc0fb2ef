// Libraries in the module hold two tables that no packer can shrink, and that a few lines can work out. They are laid over
// the module by exclusive or, to pack it and again to unpack it, so a table that has changed costs only room.

/** For CRC-32, sixteen bytes at a time. */
function checksums(): Uint8Array {
  const table = new Uint32Array(16 * 256).map((_, index) => {
    let sum = index % 256;
    for (let bits = 8 * (1 + (index >> 8)); bits > 0; bits--) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
    return sum;
  });
  return new Uint8Array(table.buffer);
}

/** For reading decimal numbers: the first 128 bits of each power of five from −342 to 308, the higher half first. */
function powersOfFive(): Uint8Array {
  const table = new BigUint64Array(651 * 2);
  for (let index = 0; index < table.length; index += 2) {
    const exponent = BigInt(index / 2 - 342);
    const power = exponent < 0 ? (1n << 1000n) / 5n ** -exponent : (5n ** exponent) << 128n;
    const bits = power >> BigInt(power.toString(2).length - 128);
    table.set([bits >> 64n, bits], index);
  }
  return new Uint8Array(table.buffer);
}

const TABLES = [checksums, powersOfFive];
export const TABLE_COUNT = TABLES.length;

/** Where each table starts in a module, or its length if that lacks it. */
export function findTables(module: Uint8Array): number[] {
  return TABLES.map((make) => {
    const start = make().subarray(0, 32);
    const found = module.findIndex((_, at) => start.every((byte, index) => module[at + index] === byte));
    return found < 0 ? module.length : found;
  });
}

export function toggleTables(module: Uint8Array, starts: ArrayLike<number>): void {
  TABLES.forEach((make, table) => {
    const part = module.subarray(starts[table]);
    make().forEach((byte, index) => (part[index] = (part[index] ?? 0) ^ byte));
  });
}
