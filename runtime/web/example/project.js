import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, parse, resolve } from "node:path";
import { promisify } from "node:util";

/** A .sightline file, and what sightline-cli makes of it. */
export class Project {
  #cli;

  constructor(file, cli) {
    this.file = file;
    this.#cli = cli;
  }

  /** Where the editor's Export Rig writes. */
  get rigFile() {
    const text = new TextDecoder().decode(readFileSync(this.file));
    const named = JSON.parse(text).export?.to || `${parse(this.file).name}.rig.json`;
    return resolve(dirname(this.file), named.replaceAll("\\", "/"));
  }

  async exportRig() {
    await this.#run("export", this.file, "--as-set");
  }

  /** The bytes of a glTF file. */
  async blockout() {
    const folder = await mkdtemp(join(tmpdir(), "sightline-"));
    try {
      await this.#run("blockout", this.file, "-o", join(folder, "level.gltf"));
      return await readFile(join(folder, "level.gltf"));
    } finally {
      await rm(folder, { recursive: true });
    }
  }

  async #run(...options) {
    try {
      await promisify(execFile)(this.#cli, options);
    } catch (error) {
      const missing = `${this.#cli} is missing. Build it with scripts/build, or name another in SIGHTLINE_CLI.`;
      throw new Error(error.code === "ENOENT" ? missing : error.stderr?.trim() || error.message);
    }
  }
}
