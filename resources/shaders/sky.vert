uniform mat4 eyeFromClip;

in vec3 vertexPosition; // In clip space, at infinity.
out vec3 ray;

void main() {
    gl_Position = vec4(vertexPosition, 1.0);
    ray = (eyeFromClip * gl_Position).xyz;
}
