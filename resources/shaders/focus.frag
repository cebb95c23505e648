// Depth of field. A rig gives no aperture, so what is at infinity spreads over a fixed share of the picture.

uniform sampler2D sceneColor;
uniform float blur;
uniform float focusDepth;
out vec4 fragment;

const float widest = 0.008;
const int samples = 20;
const mat2 goldenTurn = mat2(-0.7374, 0.6755, -0.6755, -0.7374);

float spreadAt(ivec2 pixel) {
    return blur * widest * targetSize.y * min(abs(1.0 - depthAt(pixel) / focusDepth), 1.0);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float own = spreadAt(pixel);
    vec4 sum = vec4(texelFetch(sceneColor, pixel, 0).rgb, 1.0);
    vec2 way = vec2(1.0, 0.0);
    for (int index = 0; index < samples; ++index) {
        way = goldenTurn * way;
        float away = own * sqrt((float(index) + 0.5) / float(samples));
        ivec2 other = clamp(ivec2(gl_FragCoord.xy + way * away), ivec2(0), ivec2(targetSize) - 1);
        // What is sharp does not bleed into what is behind it.
        float weight = clamp(spreadAt(other) - away + 1.0, 0.0, 1.0);
        sum += vec4(texelFetch(sceneColor, other, 0).rgb, 1.0) * weight;
    }
    fragment = vec4(sum.rgb / sum.a, 1.0);
}
