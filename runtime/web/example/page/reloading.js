import { Rig } from "sightline";
import { Vector3 } from "three";
import { showProblems, showRig } from "./hud.js";
import { Level } from "./level.js";

async function download(name) {
  const response = await fetch(name);
  const text = await response.text();
  if (!response.ok) {
    throw new Error(text);
  }
  return text;
}

/** The middle of a round world, which the walker falls toward, or null. */
function centreOf(rigText) {
  const { world } = JSON.parse(rigText);
  return world?.shape === "sphere" ? new Vector3(...(world.center ?? [0, 0, 0])) : null;
}

/** Hands over the rig and the level now, and again after each export that changes them. */
export function followExports({ onRig, onLevel }) {
  let rigCount = 0;
  let levelText = null;

  async function loadRig() {
    const text = await download("rig.json");
    const rig = Rig.load(text);
    onRig(rig, centreOf(text));
    rigCount++;
    showRig(rigCount, rig.warnings);
    rig.dispose();
  }

  async function loadLevel() {
    const text = await download("level.gltf");
    if (text !== levelText) {
      onLevel(await Level.parse(text));
      levelText = text;
    }
  }

  async function load() {
    await loadRig().catch((error) => showProblems("The rig has errors, so the camera is as it was.", error.message));
    await loadLevel().catch((error) => showProblems("The level could not be loaded.", error.message));
  }

  // One load at a time, so that an older export cannot land last.
  let loading = Promise.resolve();
  const queue = () => {
    loading = loading.then(load);
  };
  const exports = new EventSource("exports");
  // It opens again when the server is restarted.
  exports.addEventListener("open", queue);
  exports.addEventListener("message", queue);
}
