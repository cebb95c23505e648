import { results } from "./wasm/exports.js";
import { Handle } from "./wasm/handle.js";
import { Runtime } from "./wasm/runtime.js";
import { TagTable } from "./wasm/tag-table.js";

/** Something wrong with a rig. */
export interface Problem {
  readonly severity: "error" | "warning";
  /** A key path such as `zones[2].shot`, a line and column, or empty for the whole file. */
  readonly place: string;
  readonly message: string;
}

/** A rig has errors. The message has a line for each. */
export class RigError extends Error {
  override readonly name = "RigError";
  /** The warnings too. */
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    const errors = problems.filter((problem) => problem.severity === "error");
    super(errors.map(({ place, message }) => (place ? `${place}: ${message}` : message)).join("\n"));
    this.problems = problems;
  }
}

/** SightlineNames. */
const lists = { tags: 0, flags: 1, shots: 2, zones: 3, anchors: 4 } as const;

/** The cameras of one level. It never changes, and any number of directors may share it. */
export class Rig {
  readonly warnings: readonly Problem[];
  /** The tags that the rig relies on, for the game to put on its surfaces. */
  readonly tags: readonly string[];
  /** The flags that the rig's cues, zones and waiting cameras read. */
  readonly flags: readonly string[];
  readonly shots: readonly string[];
  readonly zones: readonly string[];
  readonly anchors: readonly string[];

  /** @internal */
  readonly handle: Handle;
  /** @internal */
  readonly tagTable: TagTable;

  /** Reads a .rig.json file, as text or UTF-8 bytes. Throws a `RigError` if it has errors. */
  static load(file: string | ArrayBuffer | Uint8Array): Rig {
    const runtime = Runtime.current;
    const bytes = bytesOf(file);
    const text = runtime.heap.allocateText(bytes);
    let address = 0;
    try {
      const problems = runtime.collectReports((report) => {
        const load = (out: number) => runtime.c.sightline_rig_load(text, bytes.length, 0, report, 0, out);
        address = runtime.made(load, results.badRig);
      });
      if (address === 0) {
        throw new RigError(problems);
      }
      return new Rig(address, problems);
    } finally {
      runtime.heap.free(text);
    }
  }

  private constructor(address: number, warnings: readonly Problem[]) {
    const runtime = Runtime.current;
    this.handle = new Handle("rig", address, runtime.c.sightline_rig_destroy.bind(null, address));
    this.warnings = warnings;
    this.tags = namesIn(address, lists.tags);
    this.flags = namesIn(address, lists.flags);
    this.shots = namesIn(address, lists.shots);
    this.zones = namesIn(address, lists.zones);
    this.anchors = namesIn(address, lists.anchors);
    this.tagTable = TagTable.ofRig(runtime, address, this.tags);
  }

  /** Frees it now, and not when it is collected. Directors that use it carry on. */
  dispose(): void {
    this.handle.dispose();
  }
}

function bytesOf(file: string | ArrayBuffer | Uint8Array): Uint8Array {
  if (typeof file === "string") {
    return new TextEncoder().encode(file);
  }
  if (file instanceof ArrayBuffer) {
    return new Uint8Array(file);
  }
  if (ArrayBuffer.isView(file)) {
    return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  }
  throw new TypeError("Rig.load takes the text or bytes of a rig file. For parsed JSON, use JSON.stringify first.");
}

function namesIn(rig: number, list: number): readonly string[] {
  const { c, heap } = Runtime.current;
  const names: string[] = [];
  while (c.sightline_rig_name(rig, list, names.length) !== 0) {
    names.push(heap.text(c.sightline_rig_name(rig, list, names.length)));
  }
  return Object.freeze(names);
}
