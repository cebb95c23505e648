import type { Mutable, Quat, Vec2, Vec3 } from "../types.js";
import type { Exports } from "./exports.js";

export const pointerBytes = 4;
const wordRange = 2 ** 32;
const decoder = new TextDecoder();
const encoder = new TextEncoder();

/** Reads and writes the module's memory. Nothing else may hold a view of it, because growth detaches them all. */
export class Heap {
  readonly #exports: Exports;
  #data: DataView;
  #bytes: Uint8Array;

  constructor(exports: Exports) {
    this.#exports = exports;
    this.#data = new DataView(exports.memory.buffer);
    this.#bytes = new Uint8Array(exports.memory.buffer);
  }

  followGrowth(): void {
    this.#data = new DataView(this.#exports.memory.buffer);
    this.#bytes = new Uint8Array(this.#exports.memory.buffer);
  }

  allocate(bytes: number): number {
    const block = bytes < wordRange ? this.#exports.malloc(Math.max(bytes, 1)) : 0;
    if (block === 0) {
      throw new RangeError("Sightline is out of memory.");
    }
    return block;
  }

  /** A copy with a zero after it, for the caller to free. */
  allocateText(text: string | Uint8Array): number {
    const bytes = typeof text === "string" ? encoder.encode(text) : text;
    const block = this.allocate(bytes.length + 1);
    this.#bytes.set(bytes, block);
    this.#bytes[block + bytes.length] = 0;
    return block;
  }

  free(block: number): void {
    this.#exports.free(block);
  }

  /** Lends a block for the length of a call. */
  borrow<T>(bytes: number, use: (block: number) => T): T {
    const block = this.allocate(bytes);
    try {
      return use(block);
    } finally {
      this.free(block);
    }
  }

  text(at: number): string {
    return decoder.decode(this.#bytes.subarray(at, this.#bytes.indexOf(0, at)));
  }

  bool(at: number): boolean {
    return this.#bytes[at] !== 0;
  }

  setBool(at: number, value: boolean | undefined): void {
    this.#bytes[at] = value ? 1 : 0;
  }

  /** Also a pointer or a size: the memory stops at 2 GB. */
  int(at: number): number {
    return this.#data.getInt32(at, true);
  }

  setInt(at: number, value: number): void {
    this.#data.setInt32(at, value, true);
  }

  /** In two halves, since each BigInt would be garbage. */
  long(at: number): number {
    return this.int(at + 4) * wordRange + (this.int(at) >>> 0);
  }

  setLong(at: number, value: number): void {
    this.setInt(at, value);
    this.setInt(at + 4, Math.floor(value / wordRange));
  }

  double(at: number): number {
    return this.#data.getFloat64(at, true);
  }

  setDouble(at: number, value: number): void {
    this.#data.setFloat64(at, value, true);
  }

  readVec2(at: number, into: Mutable<Vec2>): void {
    into.x = this.double(at);
    into.y = this.double(at + 8);
  }

  readVec3(at: number, into: Mutable<Vec3>): void {
    this.readVec2(at, into);
    into.z = this.double(at + 16);
  }

  readQuat(at: number, into: Mutable<Quat>): void {
    this.readVec3(at, into);
    into.w = this.double(at + 24);
  }

  setVec2(at: number, value: Vec2): void {
    this.setDouble(at, value.x);
    this.setDouble(at + 8, value.y);
  }

  setVec3(at: number, value: Vec3): void {
    this.setVec2(at, value);
    this.setDouble(at + 16, value.z);
  }

  setQuat(at: number, value: Quat): void {
    this.setVec3(at, value);
    this.setDouble(at + 24, value.w);
  }
}
