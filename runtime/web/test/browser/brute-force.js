// Another way to the scene world's answers: no tree and no closed form, only three.js's distance to a triangle.
import { Line3, Matrix4, Triangle, Vector3 } from "three";

const nearest = new Vector3();
const point = new Vector3();

export function trianglesOf(root) {
  const triangles = [];
  root.traverse((mesh) => {
    const { index, attributes } = mesh.geometry ?? {};
    for (let instance = 0; mesh.isMesh && instance < mesh.count; instance++) {
      const matrix = new Matrix4();
      mesh.getMatrixAt?.(instance, matrix);
      matrix.premultiply(mesh.matrixWorld);
      const corner = (at) => mesh.getVertexPosition(index ? index.getX(at) : at, new Vector3()).applyMatrix4(matrix);
      for (let first = 0; first < (index ?? attributes.position).count; first += 3) {
        const triangle = new Triangle(corner(first), corner(first + 1), corner(first + 2));
        triangles.push({ triangle, tags: mesh.userData.tags });
      }
    }
  });
  return triangles;
}

const gapTo = (triangle, from) => triangle.closestPointToPoint(from, nearest).distanceTo(from);

/** The distance to a triangle is convex along a line, so its lowest point and first touch can be searched for. */
function firstTouch(triangle, from, direction, length, radius) {
  const gapAt = (distance) => gapTo(triangle, point.copy(from).addScaledVector(direction, distance));
  if (gapAt(0) + gapAt(length) > length + 2 * radius + 1e-6) {
    return null;
  }
  let low = 0;
  let high = length;
  for (let round = 0; round < 70; round++) {
    const third = (high - low) / 3;
    if (gapAt(low + third) < gapAt(high - third)) {
      high -= third;
    } else {
      low += third;
    }
  }
  const touching = Math.max(radius, 1e-9);
  if (gapAt(high) > touching) {
    return null;
  }
  low = 0;
  for (let round = 0; round < 50; round++) {
    const middle = (low + high) / 2;
    if (gapAt(middle) > touching) {
      low = middle;
    } else {
      high = middle;
    }
  }
  return high;
}

function hitOf({ triangle, tags }, centre, distance) {
  const normal = centre.clone().sub(triangle.closestPointToPoint(centre, nearest)).normalize();
  return { distance, normal, tags };
}

/** An overlapped triangle holds a sphere by its face if the centre is over that, and otherwise by each near edge. */
function contactsAtStart(triangle, from, radius) {
  const { a, b, c } = triangle;
  if (triangle.containsPoint(from)) {
    return [triangle.closestPointToPoint(from, new Vector3())];
  }
  const edges = [new Line3(a, b), new Line3(b, c), new Line3(c, a)];
  const contacts = edges.map((edge) => edge.closestPointToPoint(from, true, new Vector3()));
  return contacts.filter((contact) => contact.distanceTo(from) <= radius);
}

function hitsAtStart({ triangle, tags }, from, direction, radius) {
  const normals = contactsAtStart(triangle, from, radius).map((contact) => from.clone().sub(contact).normalize());
  return normals.filter((normal) => normal.dot(direction) < 0).map((normal) => ({ distance: 0, normal, tags }));
}

/** Every triangle that stops the sphere, the first first. */
export function sweepHits(triangles, { from, to, radius, sees }) {
  const direction = to.clone().sub(from).normalize();
  const hits = [];
  for (const each of triangles.filter(({ tags }) => sees(tags))) {
    if (gapTo(each.triangle, from) <= radius) {
      hits.push(...hitsAtStart(each, from, direction, radius));
      continue;
    }
    const distance = firstTouch(each.triangle, from, direction, from.distanceTo(to), radius);
    if (distance !== null) {
      // A ray's normal can be told only from a little before it lands.
      const backing = radius === 0 ? 1e-5 : 0;
      hits.push(hitOf(each, from.clone().addScaledVector(direction, distance - backing), distance));
    }
  }
  return hits.sort((a, b) => a.distance - b.distance);
}

/** Every triangle that the sphere overlaps, the deepest first. */
export function pushHits(triangles, { from, radius, sees }) {
  const overlapped = triangles.filter(({ triangle, tags }) => sees(tags) && gapTo(triangle, from) < radius);
  const hits = overlapped.map((each) => hitOf(each, from, radius - gapTo(each.triangle, from)));
  return hits.sort((a, b) => b.distance - a.distance);
}
