import * as THREE from "three";

const horizon = "#d5e8f4";
const zenith = "#5b9fe0";
const sunOffset = new THREE.Vector3(34, 52, 30);
const shadowReach = 45;
const shadowPixels = 2048;
const worldUp = new THREE.Vector3(0, 1, 0);

function makeSky() {
  const geometry = new THREE.SphereGeometry(1, 24, 32);
  const heights = geometry.getAttribute("position");
  const colours = [];
  for (let vertex = 0; vertex < heights.count; vertex++) {
    const share = THREE.MathUtils.smoothstep(heights.getY(vertex), 0, 0.55);
    colours.push(...new THREE.Color(horizon).lerp(new THREE.Color(zenith), share));
  }
  geometry.setAttribute("color", new THREE.Float32BufferAttribute(colours, 3));
  const look = { vertexColors: true, side: THREE.BackSide, fog: false, depthWrite: false };
  const sky = new THREE.Mesh(geometry, new THREE.MeshBasicMaterial(look));
  sky.renderOrder = -1;
  sky.scale.setScalar(10);
  return sky;
}

function makeSun() {
  const sun = new THREE.DirectionalLight("#fff1d8", 2.4);
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(shadowPixels);
  sun.shadow.normalBias = 0.08;
  sun.shadow.bias = -0.0005;
  Object.assign(sun.shadow.camera, { left: -shadowReach, right: shadowReach, top: shadowReach, bottom: -shadowReach });
  sun.shadow.camera.far = 160;
  return sun;
}

/** The renderer, with a sky and lights that follow the player. */
export class Stage {
  scene = new THREE.Scene();
  camera = new THREE.PerspectiveCamera();
  #sky = makeSky();
  #sun = makeSun();
  #daylight = new THREE.HemisphereLight("#dcebff", "#b3a58c", 1.9);
  #size = new THREE.Vector2();

  constructor(canvas) {
    this.renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.shadowMap.enabled = true;
    this.scene.fog = new THREE.Fog(horizon, 50, 260);
    this.scene.add(this.#sky, this.#sun, this.#sun.target, this.#daylight);
  }

  /** Matches the window, and returns its aspect. */
  fit() {
    this.renderer.getSize(this.#size);
    if (this.#size.x !== innerWidth || this.#size.y !== innerHeight) {
      this.renderer.setSize(innerWidth, innerHeight, false);
    }
    return innerWidth / innerHeight;
  }

  draw(feet, up) {
    this.#sky.position.copy(this.camera.position);
    this.#sky.quaternion.setFromUnitVectors(worldUp, up);
    this.#daylight.position.copy(up);
    // The shadows move in strides, since their edges would crawl if they moved with every step.
    this.#sun.target.position.copy(feet).divideScalar(8).round().multiplyScalar(8);
    this.#sun.position.copy(sunOffset).applyQuaternion(this.#sky.quaternion).add(this.#sun.target.position);
    this.renderer.render(this.scene, this.camera);
  }
}
