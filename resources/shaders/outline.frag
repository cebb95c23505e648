// Darkens the foot of every step in depth. With no perspective, a flat roof would otherwise vanish into the floor.

uniform float pixelAngle;
out vec4 fragment;

const float darkness = 0.55;
const float leastStepPixels = 3.0;
const float depthNoise = 5e-6;

// An even slope gives 0, however steep it is.
float hollowAlong(ivec2 pixel, ivec2 way) {
    return depthAt(pixel - way) + depthAt(pixel + way) - 2.0 * depthAt(pixel);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    int width = max(int(pixelRatio + 0.5), 1);
    float hollow = max(hollowAlong(pixel, ivec2(width, 0)), hollowAlong(pixel, ivec2(0, width)));
    float depthPerPixel = pixelAngle / 2.0;
    float leastStep = max(leastStepPixels * float(width) * depthPerPixel, depthNoise);
    fragment = vec4(0.0, 0.0, 0.0, darkness * smoothstep(leastStep, 2.0 * leastStep, hollow));
}
