import { Box3, Matrix4, type InstancedMesh, type Mesh } from "three";
import type { Search } from "./search.js";
import type { TriangleTree } from "./triangle-tree.js";

/** Where a mesh, or one instance of it, stands. */
class Placement {
  readonly toWorld = new Matrix4();
  readonly toLocal = new Matrix4();
  readonly bounds = new Box3();
}

/** One mesh of the scene, as it was when the world last looked. */
export class Body {
  tags: readonly string[] = [];
  /** Of all its instances, in the world. */
  readonly bounds = new Box3();

  readonly #placements: Placement[] = [];
  readonly #matrix = new Matrix4();
  #tree: TriangleTree | null = null;
  #instances: InstancedMesh["instanceMatrix"] | null = null;
  #instancesVersion = 0;

  follow(mesh: Mesh, tree: TriangleTree): void {
    const instanced = (mesh as InstancedMesh).isInstancedMesh ? (mesh as InstancedMesh) : null;
    const instances = instanced?.instanceMatrix ?? null;
    const version = instances?.version ?? 0;
    const count = instanced ? Math.min(instanced.count, instanced.instanceMatrix.count) : 1;
    const sameInstances = instances === this.#instances && version === this.#instancesVersion;
    const samePlaces = count === this.#placements.length && this.#matrix.equals(mesh.matrixWorld);
    if (tree === this.#tree && sameInstances && samePlaces) {
      return;
    }
    this.#tree = tree;
    this.#instances = instances;
    this.#instancesVersion = version;
    this.#matrix.copy(mesh.matrixWorld);
    this.#placements.length = count;
    this.bounds.makeEmpty();
    for (let index = 0; index < count; index++) {
      this.#placements[index] ??= new Placement();
      this.#place(this.#placements[index], instanced, index, tree);
    }
  }

  /** `swept` holds everything that the search can touch. */
  run(search: Search, swept: Box3): void {
    for (let index = 0; index < this.#placements.length; index++) {
      const { bounds, toWorld, toLocal } = this.#placements[index];
      if (bounds.intersectsBox(swept)) {
        this.#tree?.run(search, toWorld, toLocal);
      }
    }
  }

  #place({ toWorld, toLocal, bounds }: Placement, instanced: InstancedMesh | null, index: number, tree: TriangleTree) {
    toWorld.identity();
    instanced?.getMatrixAt(index, toWorld);
    toWorld.premultiply(this.#matrix);
    toLocal.copy(toWorld).invert();
    bounds.copy(tree.bounds).applyMatrix4(toWorld);
    // Games hide an instance by scaling it to nothing. One that is not finite must not hide the others.
    const isSolid = toWorld.determinant() !== 0 && Number.isFinite(bounds.min.x + bounds.min.y + bounds.min.z);
    if (!isSolid) {
      bounds.makeEmpty();
    }
    this.bounds.union(bounds);
  }
}
