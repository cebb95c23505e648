const element = (id) => document.getElementById(id);

function write(id, text) {
  if (element(id).textContent !== text) {
    element(id).textContent = text;
  }
}

export function showFrame(frame, director, feet) {
  write("shot", frame.from === null ? frame.shot : `${frame.from} → ${frame.shot}`);
  write("zones", director.zones().join(", ") || "None");
  write("lens", `${frame.fov.toFixed(0)}°, ${frame.state.replace("_", " ")}`);
  write("feet", [feet.x, feet.y, feet.z].map((metres) => metres.toFixed(1).replace("-0.0", "0.0")).join(", "));
  element("cover").style.opacity = frame.cover;
  element("crosshair").style.opacity = director.signals().get("crosshair") ?? 0;
}

export function showRig(count, warnings) {
  write("rig", count === 1 ? "Export to reload it" : `Reloaded at ${new Date().toLocaleTimeString()}`);
  element("problems").hidden = true;
  if (warnings.length > 0) {
    showProblems("The rig has warnings.", warnings.map(({ place, message }) => `${place}: ${message}`).join("\n"));
  }
}

export function showProblems(heading, details) {
  write("problems", `${heading}\n\n${details}`);
  element("problems").hidden = false;
}
