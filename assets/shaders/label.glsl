// A label: a picture that faces the eye.

PASS vec2 uv;

#ifdef VERTEX
in vec2 in_corner;
in vec4 in_place;  // w: how far up the screen it is moved
in vec4 in_patch;
in vec4 in_size;   // half its width and height

void main() {
    uv = in_patch.xy + (in_corner * vec2(0.5, -0.5) + 0.5) * in_patch.zw;
    gl_Position = matrix * vec4(in_place.xyz + axes * vec3(in_corner * in_size.xy + vec2(0.0, in_place.w), 0.0), 1.0);
}
#endif

#ifdef FRAGMENT
uniform sampler2D source;

void main() { result = texture(source, uv, -0.5); }
#endif
