uniform mat4 modelMatrix;

in vec3 vertexPosition;
in vec4 vertexColor;
out vec3 fromEye;
out vec4 color;

#ifdef NORMALS
in vec3 vertexNormal;
out vec3 normal;
#endif

#ifdef TEXTURED
in vec2 vertexUv;
out vec2 uv;
#endif

void main() {
    fromEye = (modelMatrix * vec4(vertexPosition, 1.0)).xyz - eye;
    gl_Position = clipFromEye * vec4(fromEye, 1.0);
    gl_ClipDistance[0] = depthBelowCut(fromEye);
    color = vertexColor;
#ifdef NORMALS
    normal = mat3(modelMatrix) * vertexNormal / length(modelMatrix[0].xyz);
#endif
#ifdef TEXTURED
    uv = vertexUv;
#endif
}
