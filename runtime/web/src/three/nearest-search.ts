import { MathUtils, Vector3 } from "three";
import type { Vec3 } from "../types.js";
import type { Face } from "./face.js";
import { Search } from "./search.js";

const edge = new Vector3();
const away = new Vector3();

/** Finds the nearest face to a point. `radius` shrinks as nearer ones are found. */
export class NearestSearch extends Search {
  begin(centre: Vec3, radius: number): void {
    this.start.copy(centre);
    this.radius = radius;
  }

  tryFace(face: Face): void {
    if (face.hasArea && face.isUnder(this.start)) {
      const height = away.subVectors(this.start, face.a).dot(face.cross);
      away.copy(face.cross).multiplyScalar(height / face.crossSquared);
      this.#offer(face);
    } else {
      this.#tryEdge(face, face.a, face.b);
      this.#tryEdge(face, face.b, face.c);
      this.#tryEdge(face, face.c, face.a);
    }
  }

  #tryEdge(face: Face, a: Vector3, b: Vector3): void {
    edge.subVectors(b, a);
    away.subVectors(this.start, a);
    const along = away.dot(edge) / Math.max(edge.lengthSq(), 1e-30);
    away.addScaledVector(edge, -MathUtils.clamp(along, 0, 1));
    this.#offer(face);
  }

  #offer(face: Face): void {
    const distance = away.length();
    if (!(distance < this.radius)) {
      return;
    }
    this.radius = distance;
    this.improved = true;
    // A centre that is right on the surface has no side.
    if (distance > 1e-9) {
      this.normal.copy(away).normalize();
    } else if (face.hasArea) {
      this.normal.copy(face.cross).normalize();
    } else {
      this.normal.set(0, 1, 0);
    }
  }
}
