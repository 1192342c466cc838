// Fills the viewport with a smaller picture.

PASS vec2 uv;

#ifdef VERTEX
in vec2 in_corner;

void main() {
    uv = in_corner * 0.5 + 0.5;
    gl_Position = vec4(in_corner, 0.0, 1.0);
}
#endif

#ifdef FRAGMENT
uniform sampler2D source;

void main() { result = texture(source, uv); }
#endif
