// What every shader knows about the view. Positions are in metres from the anchor, a point near the eye.

uniform vec3 eye;
uniform mat4 clipFromEye; // Depth is reversed: 1 on the near plane, 0 at infinity.
uniform vec2 targetSize;
uniform float pixelRatio;
uniform vec3 skyUp;
uniform vec3 flatBack; // Toward the eye in a view with no perspective, and otherwise zero.

const vec3 horizonColor = vec3(0.76, 0.81, 0.86); // sRGB. The sky and the haze meet in it.

// From the eye. With w above 0 the cut is a sphere of that radius round this point, and otherwise level through it.
uniform vec4 cut;

uniform vec4 farPlane; // From the eye: what is on its positive side is drawn.

// A view has a cut or a far plane, and never both, so one clip distance serves.
float clipDistance(vec3 fromEye) {
    float belowCut = cut.w > 0.0 ? cut.w - distance(fromEye, cut.xyz) : cut.y - fromEye.y;
    return min(belowCut, dot(farPlane, vec4(fromEye, 1.0)));
}

// Only for the passes that have the depth as a texture.
uniform sampler2D sceneDepth;
uniform float storedInfinity; // What the depth buffer holds for a depth of 0.

float depthAt(ivec2 pixel) {
    ivec2 inside = clamp(pixel, ivec2(0), ivec2(targetSize) - 1);
    float stored = texelFetch(sceneDepth, inside, 0).r;
    return (stored - storedInfinity) / (1.0 - storedInfinity);
}
