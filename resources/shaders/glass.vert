in vec3 vertexPosition;
in vec4 vertexColor;
flat out vec4 color;

// Wins against the surface it lies on. The pass's polygon offset does the same at grazing angles.
const float depthAdvantage = 1.0005;
const float flatAdvantage = 1.00001;

void main() {
    gl_Position = clipFromEye * vec4(vertexPosition - eye, 1.0);
    gl_Position.z *= flatBack == vec3(0.0) ? depthAdvantage : flatAdvantage;
    gl_ClipDistance[0] = clipDistance(vertexPosition - eye);
    color = vertexColor;
}
