import { Vector3 } from "three";
import type { Face } from "./face.js";

/** A sphere on a straight path, which may have no length. Each face that it is tried against may narrow it. */
export abstract class Search {
  readonly start = new Vector3();
  readonly direction = new Vector3();
  length = 0;
  radius = 0;
  /** Set by a face that is the best so far. */
  improved = false;
  readonly normal = new Vector3();

  abstract tryFace(face: Face): void;
}
