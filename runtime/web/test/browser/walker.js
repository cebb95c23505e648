// The example's character, in the harbour.
import { Level } from "/example/level.js";
import { Walker } from "/example/walker.js";
import { equal, near } from "./assert.js";

async function run(position, moveForward, seconds) {
  const level = await Level.parse(await (await fetch("/data/harbour.gltf")).text());
  const walker = new Walker();
  walker.place({ position, forward: [0, 0, -1] });
  for (let step = 0; step < seconds * 10; step++) {
    walker.advance(0.1, { move: { x: 0, y: 1 }, run: true }, { moveForward, bodyForward: null }, level.world);
  }
  return walker;
}

export const tests = {
  async "it stops at the town wall"() {
    const { position } = await run([-10, 0, 25], { x: 0, y: 0, z: -1 }, 3);
    near(position.z, 21.5, 0.01);
    near(position.y, 0, 0.01);
  },

  async "it turns the way it runs, and swims off the quay"() {
    const walker = await run([11, 0, 6], { x: 1, y: 0, z: 0 }, 3);
    equal(walker.state, "swim");
    near(walker.position.y, -1.9, 0.01);
    near(walker.forward.x, 1, 0.01);
  },
};
