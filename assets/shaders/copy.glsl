// Lays one picture over another inside a box given in clip space. Only with SCALED may their sizes differ.

#ifdef VERTEX
in vec2 in_corner;

uniform vec4 box;

void main() { gl_Position = vec4(mix(box.xy, box.zw, in_corner * 0.5 + 0.5), 0.0, 1.0); }
#endif

#ifdef FRAGMENT
uniform sampler2D source;

void main() {
#ifdef SCALED
    result = textureLod(source, screen_uv(), 0.0);
#else
    result = texelFetch(source, ivec2(gl_FragCoord.xy - viewport.xy), 0);
#endif
}
#endif
