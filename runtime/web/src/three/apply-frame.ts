import { Matrix4, Quaternion, Vector3, type PerspectiveCamera } from "three";
import type { Frame } from "../frame.js";

const position = new Vector3();
const rotation = new Quaternion();
const unitScale = new Vector3(1, 1, 1);
const inWorld = new Matrix4();
const inParent = new Matrix4();

/** Gives a camera the frame's pose in the world, whatever its parent, and the frame's lens. */
export function applyFrame(frame: Frame, camera: PerspectiveCamera): void {
  position.copy(frame.position);
  rotation.set(frame.rotation.x, frame.rotation.y, frame.rotation.z, frame.rotation.w);
  inWorld.compose(position, rotation, unitScale);
  if (camera.parent) {
    camera.parent.updateWorldMatrix(true, false);
    inParent.copy(camera.parent.matrixWorld).invert();
  } else {
    inParent.identity();
  }
  inParent.multiply(inWorld).decompose(camera.position, camera.quaternion, camera.scale);
  camera.updateMatrix();
  camera.updateMatrixWorld(true);

  camera.fov = frame.fov;
  camera.near = frame.near;
  camera.far = frame.far;
  // Unlike an edited matrix, a view offset survives updateProjectionMatrix. It also sets the aspect.
  const left = (-frame.shift.x * frame.aspect) / 2;
  const top = frame.shift.y / 2;
  camera.setViewOffset(frame.aspect, 1, left, top, frame.aspect, 1);
}
