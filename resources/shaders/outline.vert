in vec3 vertexPosition; // In clip space.

// In perspective it shrinks to nothing, and so costs nothing.
void main() {
    gl_Position = vec4(flatBack == vec3(0.0) ? vec3(0.0) : vertexPosition, 1.0);
}
