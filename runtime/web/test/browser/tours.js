// Each sample's tour, against the trace of the native runtime in its Bullet world.
import { applyFrame, Director, Rig, SceneWorld } from "sightline";
import { Group, MathUtils, PerspectiveCamera, Quaternion, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { equal, near, ok } from "./assert.js";
import { inputOf } from "./feed.js";

const mostMetres = 0.05;
const mostDegrees = 0.5;

const download = async (name) => (await fetch(`/data/${name}`)).text();
const parseLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Hangs the shapes that ride each anchor from a group, and returns a function that poses those. */
function mountRiders(scene, anchors) {
  const mounts = anchors.map((anchor) => {
    const group = new Group();
    const placed = { position: new Vector3(...anchor.position), rotation: new Quaternion(...anchor.rotation) };
    group.position.copy(placed.position);
    group.quaternion.copy(placed.rotation);
    scene.children.filter((shape) => shape.userData.anchor === anchor.name).forEach((shape) => group.attach(shape));
    scene.add(group);
    return { name: anchor.name, group, placed };
  });
  return (poses = []) => {
    for (const { name, group, placed } of mounts) {
      const pose = poses.find((each) => each.name === name) ?? placed;
      group.position.copy(pose.position);
      group.quaternion.copy(pose.rotation ?? new Quaternion());
    }
  };
}

function assertSameReport(frame, director, line, when) {
  for (const key of ["shot", "showing", "from", "cut", "span", "state", "target", "perspective"]) {
    equal(frame[key], line[key], `${key} ${when}`);
  }
  equal(director.zones(), line.zones, `zones ${when}`);
  equal([frame.hideHead, frame.bodyForward === null], [line.hide_head, line.body_forward === null], `the body ${when}`);
  const numbers = { ...frame, focus_distance: frame.focusDistance, subject_fade: frame.subjectFade };
  for (const key of ["fov", "near", "far", "progress", "cover", "distance", "focus_distance", "subject_fade"]) {
    near(numbers[key], line[key], 0.05, `${key} ${when}`);
  }
  near(new Vector3(...line.move_forward).distanceTo(frame.moveForward), 0, 0.01, `moveForward ${when}`);
  for (const [name, value] of Object.entries(line.signals)) {
    near(director.signals().get(name), value, 1e-6, `${name} ${when}`);
  }
}

async function loadTour(name) {
  const rigText = await download(`${name}.rig.json`);
  const { scene } = await new GLTFLoader().loadAsync(`/data/${name}.gltf`);
  const inputs = parseLines(await download(`${name}.feed.jsonl`)).map(inputOf);
  const trace = parseLines(await download(`${name}.trace.jsonl`));
  equal(inputs.length, trace.length, "the feed's length");
  ok(inputs.length > 1000, "the tour is long");
  return { rig: Rig.load(rigText), scene, ride: mountRiders(scene, JSON.parse(rigText).anchors ?? []), inputs, trace };
}

/** Calls `visit` with each frame's distance in metres and degrees from the trace. */
function walk({ rig, ride, inputs, trace }, world, visit) {
  const director = new Director(rig);
  const camera = new PerspectiveCamera();
  inputs.forEach((input, index) => {
    const line = trace[index];
    ride(input.anchors);
    world?.update();
    if (input.view) {
      director.setView(input.view);
    }
    const frame = director.update(input, world);
    applyFrame(frame, camera);
    const metres = camera.position.distanceTo(new Vector3(...line.position));
    const degrees = MathUtils.radToDeg(camera.quaternion.angleTo(new Quaternion(...line.rotation)));
    visit({ metres, degrees, frame, director, line });
  });
}

async function assertFollowsPreview(name) {
  const tour = await loadTour(name);
  const worst = { metres: 0, degrees: 0 };
  walk(tour, new SceneWorld(tour.scene), ({ metres, degrees, frame, director, line }) => {
    const when = `at ${line.t.toFixed(3)} s`;
    near(metres, 0, mostMetres, `the distance from the preview's camera ${when}`);
    near(degrees, 0, mostDegrees, `the angle from the preview's camera ${when}`);
    assertSameReport(frame, director, line, when);
    worst.metres = Math.max(worst.metres, metres);
    worst.degrees = Math.max(worst.degrees, degrees);
  });
  const obstructed = tour.trace.filter((line) => line.obstructed).length;
  const figures = `${worst.metres.toExponential(1)} m and ${worst.degrees.toExponential(1)}°`;
  return `${name}: at most ${figures} in ${tour.trace.length} frames, of which ${obstructed} are obstructed`;
}

export const tests = {
  "the harbour's stays within 5 cm of the preview's": () => assertFollowsPreview("harbour"),
  "the planet's stays within 5 cm of the preview's": () => assertFollowsPreview("planet"),

  async "without the world it does not"() {
    let worst = 0;
    walk(await loadTour("harbour"), undefined, ({ metres }) => {
      worst = Math.max(worst, metres);
    });
    ok(worst > 10 * mostMetres, `the tour depends on the world: it strays ${worst} m`);
  },
};
