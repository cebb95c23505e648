import * as THREE from "three";

const stridesPerMetre = 0.45;

/** The player's body, which fades and loses its head when the camera says so. */
export class Figure {
  #root = new THREE.Group();
  #materials = [];
  #head;
  #limbs = [];
  #phase = 0;
  #ahead = new THREE.Vector3();

  constructor(scene) {
    this.#part(this.#root, new THREE.CapsuleGeometry(0.19, 0.34, 6, 16), "#e8593c").position.y = 1.1;
    this.#head = this.#part(this.#root, new THREE.SphereGeometry(0.16, 20, 14), "#f2c9a0");
    this.#head.position.y = 1.63;
    const cap = new THREE.SphereGeometry(0.17, 20, 8, 0, 2 * Math.PI, 0, Math.PI / 2);
    this.#part(this.#head, cap.rotateX(-0.5), "#5a3d28");
    for (const side of [-1, 1]) {
      this.#limb({ x: side * 0.1, y: 0.86, radius: 0.085, length: 0.86, colour: "#2f4566", swing: side });
      this.#limb({ x: side * 0.25, y: 1.38, radius: 0.06, length: 0.6, colour: "#e8593c", swing: -side });
    }
    scene.add(this.#root);
  }

  show(walker, frame, dt) {
    this.#root.position.copy(walker.position);
    this.#root.up.copy(walker.up);
    this.#root.lookAt(this.#ahead.copy(walker.position).add(walker.forward));
    this.#phase += 2 * Math.PI * stridesPerMetre * walker.speed * dt;
    const angle = Math.sin(this.#phase) * Math.min(walker.speed / 6, 0.8);
    for (const { mesh, swing } of this.#limbs) {
      mesh.rotation.x = swing * angle;
    }
    this.#head.visible = !frame.hideHead;
    this.#root.visible = frame.subjectFade < 1;
    for (const material of this.#materials) {
      material.opacity = 1 - frame.subjectFade;
    }
  }

  #limb({ x, y, radius, length, colour, swing }) {
    const geometry = new THREE.CapsuleGeometry(radius, length - 2 * radius, 4, 12).translate(0, -length / 2, 0);
    const mesh = this.#part(this.#root, geometry, colour);
    mesh.position.set(x, y, 0);
    this.#limbs.push({ mesh, swing });
  }

  #part(parent, geometry, color) {
    const mesh = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color, transparent: true }));
    mesh.castShadow = true;
    this.#materials.push(mesh.material);
    parent.add(mesh);
    return mesh;
  }
}
