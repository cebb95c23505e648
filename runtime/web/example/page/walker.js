import { Vector3 } from "three";

const radius = 0.3;
/** The capsule, as spheres at these heights. It rides above the ground on a ray, and so takes steps. */
const sphereHeights = [0.7, 1.1, 1.5];
const stepHeight = 0.45;
const walkSpeed = 3.6;
const runSpeed = 7;
const swimSpeed = 2.4;
const swimDepth = 1.2;
const jumpSpeed = 7.5;
const leapFromWaterSpeed = 10;
const gravity = 22;
const fastestFall = 25;
/** Short enough that no step carries a sphere's centre through a wall. */
const longestStep = 1 / 100;
/** The cosine of the steepest slope that can be stood on. */
const steepest = 0.55;

const isWater = (tags) => tags.includes("water");
const isSolid = (tags) => !isWater(tags) && !tags.includes("foliage");

/** A simple character, which collides with the same world that the camera asks. */
export class Walker {
  position = new Vector3();
  forward = new Vector3(0, 0, -1);
  up = new Vector3(0, 1, 0);
  state = "idle";
  /** The middle of a round world, or null. */
  centre = null;

  #velocity = new Vector3();
  #rising = 0;
  #footing = "ground";
  #wanted = new Vector3();
  #query = { from: new Vector3(), to: new Vector3(), radius: 0, sees: isSolid };
  #hit = { distance: 0, normal: new Vector3(), tags: [] };

  get speed() {
    return this.#velocity.length();
  }

  place({ position, forward }) {
    this.position.fromArray(position);
    this.forward.fromArray(forward);
    this.#velocity.set(0, 0, 0);
    this.#rising = 0;
    this.#findUp();
  }

  isLost(levelBounds) {
    return levelBounds.distanceToPoint(this.position) > 40;
  }

  advance(dt, wish, frame, world) {
    const steps = Math.ceil(dt / longestStep);
    for (let step = 0; step < steps; step++) {
      this.#findUp();
      this.#steer(dt / steps, wish, frame);
      this.#move(dt / steps, wish.jump);
      this.#leaveWalls(world);
      this.#land(world);
    }
    this.state = this.#describe();
  }

  #findUp() {
    if (this.centre) {
      this.up.subVectors(this.position, this.centre).normalize();
    } else {
      this.up.set(0, 1, 0);
    }
  }

  #steer(dt, { move, run }, { moveForward, bodyForward }) {
    const landSpeed = run ? runSpeed : walkSpeed;
    const speed = this.#footing === "water" ? swimSpeed : landSpeed;
    const right = this.#wanted.crossVectors(moveForward, this.up);
    const wanted = right.multiplyScalar(move.x).addScaledVector(moveForward, move.y).multiplyScalar(speed);
    this.#velocity.lerp(wanted, 1 - Math.exp(-12 * dt)).projectOnPlane(this.up);
    if (bodyForward) {
      this.forward.copy(bodyForward);
    } else if (wanted.lengthSq() > 0) {
      const ahead = this.forward.dot(wanted);
      const leftward = wanted.cross(this.forward).negate().dot(this.up);
      this.forward.applyAxisAngle(this.up, Math.atan2(leftward, ahead) * (1 - Math.exp(-14 * dt)));
    }
    this.forward.projectOnPlane(this.up).normalize();
  }

  #move(dt, jump) {
    if (jump && this.#footing !== "air") {
      this.#rising = this.#footing === "water" ? leapFromWaterSpeed : jumpSpeed;
    }
    this.#rising = Math.max(this.#rising - gravity * dt, -fastestFall);
    this.position.addScaledVector(this.#velocity, dt).addScaledVector(this.up, this.#rising * dt);
  }

  #leaveWalls(world) {
    const { normal } = this.#hit;
    for (const height of sphereHeights) {
      this.#aim(height, height, radius, isSolid);
      if (world.pushOut(this.#query, this.#hit)) {
        this.position.addScaledVector(normal, this.#hit.distance);
        const isCeiling = normal.dot(this.up) < -steepest;
        this.#rising = isCeiling ? Math.min(this.#rising, 0) : this.#rising;
      }
    }
  }

  #land(world) {
    // Feet that were on the ground keep to it on the way down a slope or a stair.
    const reach = this.#footing === "ground" ? stepHeight : 0;
    this.#footing = "air";
    if (this.#rising > 0) {
      return;
    }
    this.#aim(swimDepth + 1, swimDepth, 0, isWater);
    if (world.sweep(this.#query, this.#hit)) {
      this.#rest("water", 1 - this.#hit.distance);
    }
    this.#aim(stepHeight, this.#footing === "water" ? 0 : -reach, 0, isSolid);
    if (world.sweep(this.#query, this.#hit) && this.#hit.normal.dot(this.up) > steepest) {
      this.#rest("ground", stepHeight - this.#hit.distance);
    }
  }

  #rest(footing, lift) {
    this.#footing = footing;
    this.#rising = 0;
    this.position.addScaledVector(this.up, lift);
  }

  #aim(fromHeight, toHeight, sphereRadius, sees) {
    this.#query.from.copy(this.position).addScaledVector(this.up, fromHeight);
    this.#query.to.copy(this.position).addScaledVector(this.up, toHeight);
    this.#query.radius = sphereRadius;
    this.#query.sees = sees;
  }

  #describe() {
    if (this.#footing === "water") {
      return "swim";
    }
    if (this.#footing === "air") {
      return this.#rising > 0 ? "jump" : "fall";
    }
    if (this.speed < 0.2) {
      return "idle";
    }
    return this.speed > walkSpeed + 0.5 ? "run" : "walk";
  }
}
