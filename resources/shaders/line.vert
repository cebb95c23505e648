// Each line arrives as six equal vertices, and leaves as a ribbon of two triangles round it on the screen.

in vec3 vertexPosition;
in vec3 vertexEnd;
in vec4 vertexColor;
in float vertexWidth;

flat out vec4 color;
flat out vec3 start; // Pixels across, pixels up, and depth.
flat out vec3 end;
flat out float halfWidth;

const vec2 corners[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));

// The near plane, and four sides well outside the view that keep pixel coordinates small enough to be exact.
const vec4 planes[5] =
    vec4[](vec4(0, 0, -1, 1), vec4(1, 0, 0, 2), vec4(-1, 0, 0, 2), vec4(0, 1, 0, 2), vec4(0, -1, 0, 2));

// Returns whether any of the line is left.
bool clipTo(vec4 plane, inout vec4 from, inout vec4 to) {
    float fromSide = dot(plane, from);
    float toSide = dot(plane, to);
    if (fromSide < 0.0 && toSide < 0.0) {
        return false;
    }
    if (fromSide < 0.0) {
        from += (to - from) * fromSide / (fromSide - toSide);
    } else if (toSide < 0.0) {
        to += (from - to) * toSide / (toSide - fromSide);
    }
    return true;
}

vec3 toScreen(vec4 clip) {
    vec3 projected = clip.xyz / clip.w;
    return vec3((0.5 + 0.5 * projected.xy) * targetSize, projected.z);
}

void main() {
    vec4 from = clipFromEye * vec4(vertexPosition - eye, 1.0);
    vec4 to = clipFromEye * vec4(vertexEnd - eye, 1.0);
    bool inView = true;
    for (int index = 0; index < 5; ++index) {
        inView = inView && clipTo(planes[index], from, to);
    }

    start = toScreen(from);
    end = toScreen(to);

    // A line thinner than a pixel is drawn fainter instead, so that it does not break up.
    float width = vertexWidth * pixelRatio;
    halfWidth = 0.5 * max(width, 1.0);
    color = vec4(vertexColor.rgb, vertexColor.a * min(width, 1.0));

    vec2 span = end.xy - start.xy;
    vec2 along = dot(span, span) > 1e-8 ? normalize(span) : vec2(1, 0);
    vec2 across = vec2(-along.y, along.x);
    vec2 corner = corners[gl_VertexID % 6];
    vec2 pixel = corner.x < 0.0 ? start.xy : end.xy;
    pixel += (along * corner.x + across * corner.y) * (halfWidth + 0.5);
    gl_Position = inView ? vec4(2.0 * pixel / targetSize - 1.0, 0.5, 1.0) : vec4(2, 2, 0.5, 1);
}
