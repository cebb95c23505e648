import { checkWorld, Director, SceneWorld } from "sightline";
import { BufferGeometry, Group, Mesh } from "three";
import { equal, ok, throws } from "./assert.js";
import { rigOf, standing, wallWorld } from "./fixtures.js";

function yardWorld(yard) {
  const root = new Group();
  for (const { corners, tags } of yard) {
    const mesh = new Mesh(new BufferGeometry().setFromPoints(corners));
    mesh.userData.tags = tags;
    root.add(mesh);
  }
  return new SceneWorld(root);
}

/** The yard's world, asked something other than what the runtime asked. */
function wrongWorld(change) {
  return (yard) => {
    const world = yardWorld(yard);
    return {
      sweep: (query, hit) => world.sweep({ ...query, ...change }, hit),
      pushOut: (query, hit) => world.pushOut({ ...query, ...change }, hit),
    };
  };
}

const worldOf = (answer) => ({ sweep: answer, pushOut: answer });

export const tests = {
  "the scene world passes the conformance test"() {
    equal(checkWorld(yardWorld, 1e-6), []);
  },

  async "wrong worlds fail it, each for its own fault"() {
    ok(/^A sphere stops at the first surface/.test(checkWorld(wrongWorld({ radius: 0 }))[0]), "rays are not enough");
    const unfiltered = checkWorld(wrongWorld({ sees: () => true }));
    ok(unfiltered.length > 0 && unfiltered.every((fault) => /filter/.test(fault)), "only the filter's rules break");
    await throws(() => checkWorld(() => undefined), /must return a World/);
    await throws(() => checkWorld(() => worldOf(() => null.physics)), /physics/);
  },

  "a designer's tags filter by name, in any case, through all 64 bits and a change of rig"() {
    const own = Array.from({ length: 48 }, (_, index) => `Own${index}`);
    const director = new Director();
    const blocks = (tags) => director.update({ ...standing, reset: true }, wallWorld(tags)).obstructed;
    equal([blocks(["foliage"]), blocks(["own0"])], [false, true]);
    for (const tag of ["own0", "own15", "own16", "own47"]) {
      director.setRig(rigOf({ tags: own, collision: { mode: "ignore", tags: [tag] } }));
      equal([blocks(["other", tag.toUpperCase()]), blocks(["own1", "own17"])], [false, true], `ignoring ${tag}`);
      director.setRig(rigOf({ tags: own, collision: { mode: "obey", tags: [tag] } }));
      equal([blocks([tag]), blocks(["own1"])], [true, false], `only ${tag}`);
    }
  },

  async "a world that throws leaves the director as one that found nothing would"() {
    const failure = new Error("no physics yet");
    const broken = worldOf(() => {
      throw failure;
    });
    const director = new Director();
    const twin = new Director();
    // Enough to use up the module's stack, if each one left a frame on it.
    for (let step = 0; step < 3000; step++) {
      ok((await throws(() => director.update(standing, broken), /no physics/)) === failure, "it is the same error");
      twin.update(standing);
    }
    equal(director.update(standing, wallWorld()), twin.update(standing, wallWorld()));
  },

  async "a hit that is not finite is refused"() {
    const director = new Director();
    await throws(
      () =>
        director.update(
          standing,
          worldOf(() => true),
        ),
      /not finite/,
    );
    ok(Number.isFinite(director.update(standing).position.z), "the director is sound");
  },

  async "a world may use another director, but not the one that asks"() {
    const director = new Director();
    await throws(
      () =>
        director.update(
          standing,
          worldOf(() => director.dispose()),
        ),
      /director that is asking/,
    );
    await throws(
      () =>
        director.update(
          standing,
          worldOf(() => director.update(standing)),
        ),
      /director that is asking/,
    );
    const wall = wallWorld();
    const nesting = worldOf((query, hit) => {
      director.update(
        standing,
        worldOf(() => false),
      );
      return wall.sweep(query, hit);
    });
    ok(new Director().update(standing, nesting).obstructed, "the outer director still asks its own world");
  },
};
