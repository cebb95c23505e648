// Units are metres, seconds and degrees, and the axes are those of three.js. Its vectors and quaternions fit these.

export interface Vec2 {
  readonly x: number;
  readonly y: number;
}

export interface Vec3 {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export interface Quat {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly w: number;
}

export interface Pose {
  readonly position: Vec3;
  readonly rotation: Quat;
}

export type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

export function zeroVec3(): Mutable<Vec3> {
  return { x: 0, y: 0, z: 0 };
}
