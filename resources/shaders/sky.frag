uniform float horizonDip; // Above 0 on a round world, whose sky goes all the way round.

in vec3 ray;
out vec4 fragment;

const vec3 zenithColor = vec3(0.27, 0.44, 0.71);
const vec3 nadirColor = vec3(0.25, 0.26, 0.29);

void main() {
    float height = (dot(normalize(ray), skyUp) + horizonDip) / (1.0 + horizonDip);
    height = horizonDip > 0.0 ? abs(height) : height;
    bool above = height > 0.0;

    // The ground darkens much sooner than the sky deepens, which draws the horizon.
    float halfway = above ? 0.3 : 0.025;
    float blend = abs(height) * (1.0 + halfway) / (abs(height) + halfway);
    fragment = vec4(mix(horizonColor, above ? zenithColor : nadirColor, blend), 1.0);
    fragment.rgb = flatBack == vec3(0.0) ? fragment.rgb : nadirColor;
}
