import { applyFrame, Director } from "sightline";
import { Group, PerspectiveCamera, Quaternion, Vector3 } from "three";
import { near } from "./assert.js";
import { rigOf, standing } from "./fixtures.js";

function frameWith(shift) {
  const lens = { fov: 50, near: 0.25, far: 400, shift };
  const shot = { name: "still", kind: "fixed", position: [3, 4, 5], track: true, roll: 20, ...lens };
  return new Director(rigOf({ shots: [shot] })).update({ ...standing, aspect: 1.5 });
}

/** Where a point, given in the frame's own space, lands in the picture. */
function seen(frame, camera, x, y, z) {
  return new Vector3(x, y, z).applyQuaternion(frame.rotation).add(frame.position).project(camera);
}

export const tests = {
  "the point straight ahead appears at the lens shift"() {
    const camera = new PerspectiveCamera();
    const halfHeight = 10 * Math.tan((25 * Math.PI) / 180);
    for (const [x, y] of [
      [0.3, -0.6],
      [0, 0],
    ]) {
      const frame = frameWith([x, y]);
      applyFrame(frame, camera);
      camera.updateProjectionMatrix();
      near(seen(frame, camera, 0, 0, -10).x, x, 1e-9);
      near(seen(frame, camera, 0, 0, -10).y, y, 1e-9);
      near(seen(frame, camera, 1.5 * halfHeight, 0, -10).x, x + 1, 1e-9, "the width");
      near(seen(frame, camera, 0, halfHeight, -10).y, y + 1, 1e-9, "the height");
      near(seen(frame, camera, 0, 0, -0.25).z, -1, 1e-9, "the near plane");
      near(seen(frame, camera, 0, 0, -400).z, 1, 1e-9, "the far plane");
    }
  },

  "the pose is the world's, under a moved, turned and scaled parent"() {
    const frame = frameWith([0, 0]);
    const camera = new PerspectiveCamera();
    const parent = new Group().add(camera).translateX(7).rotateY(1);
    new Group().add(parent).translateZ(-3).rotateX(0.4).scale.setScalar(2.5);
    applyFrame(frame, camera);
    near(camera.getWorldPosition(new Vector3()).distanceTo(frame.position), 0, 1e-9);
    near(camera.getWorldQuaternion(new Quaternion()).angleTo(new Quaternion().copy(frame.rotation)), 0, 1e-6);
    near(seen(frame, camera, 0, 0, -0.25).z, -1, 1e-9, "the near plane");
  },
};
