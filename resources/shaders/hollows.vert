uniform float shadesHollows;

in vec3 vertexPosition; // In clip space.

// The one that is not wanted shrinks to nothing, and so costs nothing.
void main() {
#ifdef FLAT
    bool isWanted = flatBack != vec3(0.0);
#else
    bool isWanted = flatBack == vec3(0.0) && shadesHollows > 0.0;
#endif
    gl_Position = vec4(isWanted ? vertexPosition : vec3(0.0), 1.0);
}
