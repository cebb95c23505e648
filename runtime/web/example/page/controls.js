import { Vector2 } from "three";

const pixelsPerNotch = 100;

/** The keyboard and mouse, in the terms of a director's input. */
export class Controls {
  #held = new Set();
  /** Since the last read, so that a tap between two frames counts. */
  #pressed = new Set();
  #mouse = new Vector2();
  #zoom = 0;

  constructor(canvas) {
    addEventListener("keydown", (event) => {
      if (!event.ctrlKey && !event.metaKey) {
        this.#held.add(event.code);
        this.#pressed.add(event.code);
      }
    });
    addEventListener("keyup", (event) => this.#held.delete(event.code));
    addEventListener("blur", () => this.#held.clear());
    // A browser refuses the lock just after Esc. A drag looks round all the same.
    canvas.addEventListener("click", () => canvas.requestPointerLock()?.catch(() => {}));
    canvas.addEventListener("mousemove", (event) => {
      if (document.pointerLockElement === canvas || event.buttons !== 0) {
        this.#mouse.x += event.movementX;
        this.#mouse.y -= event.movementY;
      }
    });
    const zoom = (event) => {
      this.#zoom -= event.deltaY / pixelsPerNotch;
    };
    canvas.addEventListener("wheel", zoom, { passive: true });
  }

  /** Call it once a frame. */
  read() {
    const wish = {
      move: this.#stick("KeyA", "KeyD", "KeyS", "KeyW"),
      stick: this.#stick("ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp"),
      mouse: this.#mouse.clone(),
      zoom: this.#zoom,
      buttons: { target: this.#isDown("KeyF"), center: this.#isDown("KeyC") },
      run: this.#isDown("ShiftLeft") || this.#isDown("ShiftRight"),
      jump: this.#isDown("Space"),
      restart: this.#pressed.has("KeyR"),
    };
    this.#mouse.set(0, 0);
    this.#zoom = 0;
    this.#pressed.clear();
    return wish;
  }

  #isDown(code) {
    return this.#held.has(code) || this.#pressed.has(code);
  }

  #stick(left, right, down, up) {
    const x = Number(this.#isDown(right)) - Number(this.#isDown(left));
    const y = Number(this.#isDown(up)) - Number(this.#isDown(down));
    return new Vector2(x, y).normalize();
  }
}
