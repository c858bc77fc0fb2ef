/** A run of bytes with a place in it, for reading or for writing. Its numbers are LEB128, as a wasm module's are. */
export class Bytes {
  at = 0;

  constructor(readonly all: Uint8Array<ArrayBuffer>) {}

  /** All that lies before the place. */
  get passed(): Uint8Array<ArrayBuffer> {
    return this.all.subarray(0, this.at);
  }

  peek(): number {
    return this.all[this.at] ?? 0;
  }

  byte(): number {
    const byte = this.all[this.at++];
    if (byte === undefined) throw new RangeError("the module is cut short");
    return byte;
  }

  take(count: number): Uint8Array<ArrayBuffer> {
    return this.all.subarray(this.at, (this.at += count));
  }

  unsigned(): number {
    let value = 0;
    for (let scale = 1, byte = 128; byte > 127; scale *= 128) value += ((byte = this.byte()) & 127) * scale;
    return value;
  }

  /** Of up to 32 bits. */
  signed(): number {
    const start = this.at;
    const value = this.unsigned();
    const spare = Math.max(32 - 7 * (this.at - start), 0);
    return (value << spare) >> spare;
  }

  putByte(byte: number): void {
    this.all[this.at++] = byte;
  }

  put(bytes: Uint8Array): void {
    this.all.set(bytes, this.at);
    this.at += bytes.length;
  }

  putUnsigned(value: number): void {
    for (; value > 127; value = Math.floor(value / 128)) this.putByte(value | 128);
    this.putByte(value);
  }

  putSigned(value: number): void {
    for (; value > 63 || value < -64; value >>= 7) this.putByte(value | 128);
    this.putByte(value & 127);
  }
}
