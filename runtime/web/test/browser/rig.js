import { Director, Rig, RigError } from "sightline";
import { equal, ok, throws } from "./assert.js";
import { follow, rigOf, rigText, standing } from "./fixtures.js";

export const tests = {
  "it loads from text and bytes, with or without a byte-order mark"() {
    const text = rigText({ shots: [{ name: "café 港", kind: "orbit" }] });
    const bytes = new TextEncoder().encode(`\ufeff${text}`);
    for (const file of [text, `\ufeff${text}`, bytes, bytes.buffer, bytes.subarray(3)]) {
      equal(Rig.load(file).shots, ["café 港"]);
    }
  },

  async "it lists its names"() {
    const rig = Rig.load(await (await fetch("/data/harbour.rig.json")).text());
    const expected = { tags: "water", flags: "dialogue", shots: "town", zones: "market", anchors: "lift" };
    for (const [list, name] of Object.entries(expected)) {
      ok(rig[list].includes(name), `${list} holds ${name}`);
    }
    equal(rig.warnings, []);
  },

  async "errors are thrown with their place, and warnings kept"() {
    const error = await throws(() => rigOf({ shots: [{ ...follow, fov: 1234.56 }] }), /^shots\[0\]\.fov: /);
    ok(error instanceof RigError, "it is a RigError");
    equal([error.problems[0].severity, error.problems[0].place], ["error", "shots[0].fov"]);
    const [warning] = rigOf({ shots: [{ ...follow, fvo: 50 }] }).warnings;
    equal([warning.severity, warning.place], ["warning", "shots[0].fvo"]);
  },

  async "its messages are those of the native runtime"() {
    for (const { text, messages } of await (await fetch("/data/bad-rigs.json")).json()) {
      const error = await throws(() => Rig.load(text), /./);
      ok(messages.includes(error.problems[0].message), `"${messages}" holds "${error.problems[0].message}"`);
    }
  },

  async "what is no rig is refused"() {
    await throws(() => Rig.load('{"format":\n oops'), /line 2/i);
    await throws(() => Rig.load(""), /./);
    await throws(() => Rig.load("[".repeat(100_000)), /deep|nest/);
    await throws(() => Rig.load({ shots: [] }), /text or bytes/);
    await throws(() => new Director({}), /not a Rig/);
  },

  async "a director outlives its rig, but a disposed rig makes no more"() {
    const rig = rigOf({});
    const director = new Director(rig);
    rig.dispose();
    rig.dispose();
    equal(director.update(standing).shot, "follow");
    await throws(() => new Director(rig), /rig has been disposed/);
    await throws(() => director.setRig(rig), /rig has been disposed/);
  },
};
