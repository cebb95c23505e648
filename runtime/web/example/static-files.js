import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, extname, join, sep } from "node:path";

const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".wasm": "application/wasm" };

/** The installed packages, by the paths that the page's import map gives them. */
export function packageFolders() {
  const folderOf = (name) => dirname(createRequire(import.meta.url).resolve(name));
  return {
    "/sightline/": folderOf("sightline"),
    "/three/": dirname(folderOf("three")),
    "/three-mesh-bvh/": folderOf("three-mesh-bvh"),
  };
}

/** Sends a file from the first of the folders whose path begins the one asked for. */
export async function sendFile(folders, path, response) {
  const [prefix, folder] = Object.entries(folders).find(([prefix]) => path.startsWith(prefix));
  const file = join(folder, path.slice(prefix.length) || "index.html");
  const bytes = file.startsWith(folder + sep) ? await readFile(file).catch(() => null) : null;
  if (bytes === null) {
    response.writeHead(404).end("There is no such file.");
    return;
  }
  response.writeHead(200, { "Content-Type": types[extname(file)] ?? "application/octet-stream" }).end(bytes);
}
