// The vertex stage of every shader that has none of its own. It fills the viewport, across which uv runs from 0 to 1.

PASS vec2 uv;

#ifdef VERTEX
in vec2 in_corner;

void main() {
    uv = in_corner * 0.5 + 0.5;
#ifdef UPSIDE_DOWN
    uv.y = 1.0 - uv.y;
#endif
    gl_Position = vec4(in_corner, 0.0, 1.0);
}
#endif
