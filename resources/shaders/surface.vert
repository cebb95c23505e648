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

#ifdef INSTANCED
in vec4 instanceX; // The rows of its transform.
in vec4 instanceY;
in vec4 instanceZ;
#endif

#ifdef FADED
uniform vec4 fades[32]; // An object's number, and its opacity. The list ends at a number below 0.
#ifdef INSTANCED
in float instanceObject;
#define OBJECT instanceObject
#else
in float vertexObject;
#define OBJECT vertexObject
#endif
flat out float opacity;
#endif

void main() {
#ifdef FADED
    opacity = 1.0;
    for (int index = 0; index < 32 && fades[index].x >= 0.0; ++index) {
        opacity = fades[index].x == OBJECT ? fades[index].y : opacity;
    }
#endif
    vec4 position = vec4(vertexPosition, 1.0);
#ifdef INSTANCED
    position.xyz = position * mat3x4(instanceX, instanceY, instanceZ);
#endif
    fromEye = (modelMatrix * position).xyz - eye;
    gl_Position = clipFromEye * vec4(fromEye, 1.0);
    gl_ClipDistance[0] = clipDistance(fromEye);
    color = vertexColor;
#ifdef NORMALS
    normal = vertexNormal;
#ifdef INSTANCED
    normal *= mat3(cross(instanceY.xyz, instanceZ.xyz), cross(instanceZ.xyz, instanceX.xyz), cross(instanceX.xyz, instanceY.xyz));
    normal *= inversesqrt(max(dot(normal, normal), 1e-30));
#endif
    normal = mat3(modelMatrix) * normal;
#endif
#ifdef TEXTURED
    uv = vertexUv;
#endif
}
