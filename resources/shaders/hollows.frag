// Darkens where the depth is hollow: in corners, and at the foot of every step.

uniform float pixelAngle;
uniform float nearPlane;
out vec4 fragment;

// An even slope gives 0, however steep it is.
float hollowAlong(ivec2 pixel, ivec2 way, float depth) {
    return depthAt(pixel - way) + depthAt(pixel + way) - 2.0 * depth;
}

// With no perspective, a flat roof would otherwise vanish into the floor.
float outline(ivec2 pixel, float depth) {
    const float darkness = 0.55;
    const float leastStepPixels = 3.0;
    const float depthNoise = 5e-6;
    int width = max(int(pixelRatio + 0.5), 1);
    float hollow = max(hollowAlong(pixel, ivec2(width, 0), depth), hollowAlong(pixel, ivec2(0, width), depth));
    float leastStep = max(leastStepPixels * float(width) * pixelAngle / 2.0, depthNoise);
    return darkness * smoothstep(leastStep, 2.0 * leastStep, hollow);
}

// Ambient occlusion from four samples. Each pixel of a square of four takes its own.
float occlusion(ivec2 pixel, float depth) {
    const float darkness = 0.45;
    const float reach = 0.8;
    float corner = float(2 * ((pixel.x ^ pixel.y) & 1) + (pixel.y & 1));
    float range = nearPlane / max(depth, 1e-9);
    float pixels = clamp(reach / (range * pixelAngle), 0.008 * targetSize.y, 0.06 * targetSize.y);
    // A sample that left the picture would make a hollow of a plain slope.
    vec2 room = min(gl_FragCoord.xy, targetSize - gl_FragCoord.xy);
    pixels = min(pixels, min(room.x, room.y));
    float turn = (corner + 0.5) / 4.0;
    float share = 0.2 + fract(corner * 0.75) * 1.05;
    ivec2 way = ivec2(normalize(vec2(1.0 - turn, turn)) * pixels * share);
    vec2 hollows = vec2(hollowAlong(pixel, way, depth), hollowAlong(pixel, ivec2(-way.y, way.x), depth));
    vec2 steepness = hollows / (max(depth, 1e-9) * max(pixels, 1.0) * pixelAngle);
    // What stands far in front is no neighbour.
    vec2 shade = clamp(steepness * 1.6 - 0.04, 0.0, 1.0) * clamp(1.6 - 0.4 * steepness, 0.0, 1.0);
    return depth > 0.0 ? darkness * (1.0 - (1.0 - 0.7 * shade.x) * (1.0 - 0.7 * shade.y)) : 0.0;
}

// The mean over the four pixels that are shaded together, which takes the stipple out at no cost.
float meanOfSquare(float value, ivec2 pixel) {
    value -= dFdx(value) * (float(pixel.x & 1) - 0.5);
    return value - dFdy(value) * (float(pixel.y & 1) - 0.5);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = depthAt(pixel);
#ifdef FLAT
    fragment = vec4(0.0, 0.0, 0.0, outline(pixel, depth));
#else
    fragment = vec4(0.02, 0.03, 0.07, meanOfSquare(occlusion(pixel, depth), pixel));
#endif
}
