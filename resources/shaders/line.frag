uniform float pixelAngle;

flat in vec4 color;
flat in vec3 start;
flat in vec3 end;
flat in float halfWidth;
out vec4 fragment;

const float hiddenOpacity = 0.25;
const float tolerancePixels = 3.0;
const float borderTolerance = 1.1; // On the border, two of the four pixels round a point are missing.

// Tests the ribbon's spine against the farthest of the four pixels round it. No bias could do as well: at a grazing
// angle, half of a ribbon is far below the floor that it lies on.
bool isHidden(vec3 spine) {
    if (any(lessThan(spine.xy, vec2(0.5))) || any(greaterThan(spine.xy, targetSize - 0.5))) {
        spine.z *= borderTolerance;
    }
    ivec2 pixel = ivec2(floor(spine.xy - 0.5));
    float below = min(depthAt(pixel), depthAt(pixel + ivec2(1, 0)));
    float above = min(depthAt(pixel + ivec2(0, 1)), depthAt(pixel + ivec2(1, 1)));
    return spine.z * (1.0 + tolerancePixels * pixelAngle) < min(below, above);
}

void main() {
    vec2 span = end.xy - start.xy;
    float progress = dot(gl_FragCoord.xy - start.xy, span) / max(dot(span, span), 1e-8);
    vec3 spine = mix(start, end, clamp(progress, 0.0, 1.0));
    float coverage = clamp(halfWidth + 0.5 - distance(gl_FragCoord.xy, spine.xy), 0.0, 1.0);
    float opacity = isHidden(spine) ? color.a * hiddenOpacity : color.a;

    // Round caps close the corners of opaque lines. On translucent ones they would overlap as beads.
    bool onCap = progress < 0.0 || progress >= 1.0;
    if (onCap && opacity < 0.99) {
        coverage = 0.0;
    }
    fragment = vec4(color.rgb, opacity * coverage);
}
