import { Rig, SceneWorld } from "sightline";
import { BoxGeometry, Mesh } from "three";

export const origin = { x: 0, y: 0, z: 0 };
export const standing = { dt: 1 / 60, position: origin };
export const follow = { name: "follow", kind: "orbit" };

export const rigText = (keys) => JSON.stringify({ format: "sightline-rig", version: 1, shots: [follow], ...keys });
export const rigOf = (keys) => Rig.load(rigText(keys));

/** A wall between a subject at the origin and where its camera wants to be. */
export function wallWorld(tags = []) {
  const wall = new Mesh(new BoxGeometry(50, 50, 1).translate(0, 0, 2.5));
  wall.userData.tags = tags;
  return new SceneWorld(wall);
}
