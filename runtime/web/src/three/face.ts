import { Vector3 } from "three";

const edge = new Vector3();
const toFirst = new Vector3();
const toSecond = new Vector3();

/** One triangle, in the world's space. Its rules are those of runtime/math/sphere_triangle.h. */
export class Face {
  readonly a = new Vector3();
  readonly b = new Vector3();
  readonly c = new Vector3();
  /** The cross product of the first two edges. */
  readonly cross = new Vector3();
  crossSquared = 0;

  /** Call it after setting the corners. */
  measure(): void {
    this.cross.subVectors(this.b, this.a).cross(edge.subVectors(this.c, this.a));
    this.crossSquared = this.cross.lengthSq();
  }

  get hasArea(): boolean {
    return this.crossSquared > 1e-24;
  }

  isUnder(point: Vector3): boolean {
    return (
      this.#isInside(point, this.a, this.b) &&
      this.#isInside(point, this.b, this.c) &&
      this.#isInside(point, this.c, this.a)
    );
  }

  #isInside(point: Vector3, first: Vector3, second: Vector3): boolean {
    // The slack closes the crack between two triangles that share an edge.
    const slack = -1e-9 * this.crossSquared;
    toFirst.subVectors(first, point);
    toSecond.subVectors(second, point);
    return toFirst.cross(toSecond).dot(this.cross) >= slack;
  }
}
