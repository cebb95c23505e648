uniform float blur;

in vec3 vertexPosition; // In clip space.

// With no blur it shrinks to nothing, and so costs nothing.
void main() {
    gl_Position = vec4(blur > 0.0 ? vertexPosition : vec3(0.0), 1.0);
}
