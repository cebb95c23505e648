import { Vector3 } from "three";
import type { Vec3 } from "../types.js";
import type { Face } from "./face.js";
import { Search } from "./search.js";

/** A sphere that rests on a surface may slide along it or leave it. */
const grazing = 1e-7;

const facing = new Vector3();
const edge = new Vector3();
const offset = new Vector3();
const motion = new Vector3();
const centre = new Vector3();

/** Finds the first face in a sphere's way. `length` shrinks with each hit. */
export class SphereCast extends Search {
  begin(from: Vec3, to: Vec3, radius: number): void {
    this.start.copy(from);
    this.direction.copy(to).sub(this.start);
    this.length = this.direction.length();
    this.direction.normalize();
    this.radius = radius;
  }

  tryFace(face: Face): void {
    if (face.hasArea) {
      const height = offset.subVectors(this.start, face.a).dot(face.cross);
      const side = height < 0 ? -1 : 1;
      facing.copy(face.cross).multiplyScalar(side / Math.sqrt(face.crossSquared));
      const gap = offset.dot(facing) - this.radius;
      const closing = -this.direction.dot(facing);
      if (gap > 0 && gap >= closing * this.length) {
        return;
      }
      const distance = gap > 0 ? gap / closing : 0;
      if (face.isUnder(centre.copy(this.start).addScaledVector(this.direction, distance))) {
        this.#stopAt(distance, facing);
        return;
      }
    }
    if (this.radius > 0) {
      this.#tryEdge(face.a, face.b);
      this.#tryEdge(face.b, face.c);
      this.#tryEdge(face.c, face.a);
    }
  }

  /** Tries the capsule round an edge: its cylinder, and then the ball at whichever end the contact falls beyond. */
  #tryEdge(a: Vector3, b: Vector3): void {
    edge.subVectors(b, a);
    offset.subVectors(this.start, a);
    const inverse = 1 / Math.max(edge.lengthSq(), 1e-30);
    const startAlong = offset.dot(edge) * inverse;
    const speedAlong = this.direction.dot(edge) * inverse;
    offset.addScaledVector(edge, -startAlong);
    motion.copy(this.direction).addScaledVector(edge, -speedAlong);
    let distance = this.#distanceToTouch();
    if (distance >= this.length) {
      return;
    }
    const along = startAlong + speedAlong * distance;
    if (along < 0 || along > 1) {
      offset.subVectors(this.start, along < 0 ? a : b);
      motion.copy(this.direction);
      distance = this.#distanceToTouch();
    }
    offset.addScaledVector(motion, distance);
    if (offset.lengthSq() < 1e-24) {
      offset.copy(this.direction).negate();
    }
    this.#stopAt(distance, offset.normalize());
  }

  /** When `offset + motion * t` first comes within the radius of zero, or `length` if it never does. */
  #distanceToTouch(): number {
    const outside = offset.lengthSq() - this.radius * this.radius;
    if (outside <= 0) {
      return 0;
    }
    const closing = -offset.dot(motion);
    const discriminant = closing * closing - motion.lengthSq() * outside;
    if (closing <= 0 || discriminant < 0) {
      return this.length;
    }
    return outside / (closing + Math.sqrt(discriminant));
  }

  #stopAt(distance: number, normal: Vector3): void {
    if (distance < this.length && this.direction.dot(normal) < -grazing) {
      this.length = distance;
      this.normal.copy(normal);
      this.improved = true;
    }
  }
}
