// What every shader knows about the view. Positions are in metres from the anchor, a point near the eye.

uniform vec3 eye;
uniform mat4 clipFromEye; // Depth is reversed: 1 on the near plane, 0 at infinity.
uniform vec2 targetSize;
uniform float pixelRatio;
uniform vec3 skyUp;
uniform vec3 flatBack; // Toward the eye in a view with no perspective, and otherwise zero.

const vec3 horizonColor = vec3(0.76, 0.81, 0.86); // sRGB. The sky and the haze meet in it.
