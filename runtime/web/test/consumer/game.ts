import { applyFrame, checkWorld, Director, initialise, Rig, SceneWorld } from "sightline";
import type { Frame, Input, World, YardTriangle } from "sightline";
import { BoxGeometry, BufferGeometry, Group, Mesh, PerspectiveCamera, Vector3 } from "three";

function yardWorld(yard: readonly YardTriangle[]): World {
  const root = new Group();
  for (const { corners, tags } of yard) {
    const mesh = new Mesh(new BufferGeometry().setFromPoints(corners.map((corner) => new Vector3().copy(corner))));
    mesh.userData.tags = tags;
    root.add(mesh);
  }
  return new SceneWorld(root);
}

async function play(): Promise<string> {
  await initialise();
  const rig = { format: "sightline-rig", version: 1, shots: [{ name: "follow", kind: "orbit" }] };
  const director = new Director(Rig.load(JSON.stringify(rig)));
  const wall = new Mesh(new BoxGeometry(50, 50, 1).translate(0, 0, 2.5));
  const input: Input = { dt: 1 / 60, position: new Vector3(), state: "idle" };
  const frame: Frame = director.update(input, new SceneWorld(wall));
  applyFrame(frame, new PerspectiveCamera());
  return `${frame.shot}, ${frame.obstructed ? "obstructed" : "clear"}, ${checkWorld(yardWorld).length} faults`;
}

/** Never called: it shows that the types refuse mistakes. */
export function mistakes(director: Director, frame: Frame, rig: Rig): void {
  // @ts-expect-error There is no such state.
  director.update({ dt: 0, position: new Vector3(), state: "fly" });
  // @ts-expect-error It has no position.
  director.update({ dt: 0 });
  // @ts-expect-error A frame is read-only.
  frame.position.x = 0;
  // @ts-expect-error The module's memory is private.
  rig.handle;
}

const output = document.createElement("output");
output.textContent = await play().catch(String);
document.body.append(output);
