// Lays one picture over another of the same size, inside a box given in clip space.

#ifdef VERTEX
in vec2 in_corner;

uniform vec4 box;

void main() { gl_Position = vec4(mix(box.xy, box.zw, in_corner * 0.5 + 0.5), 0.0, 1.0); }
#endif

#ifdef FRAGMENT
uniform sampler2D source;

void main() { result = texelFetch(source, ivec2(gl_FragCoord.xy - viewport.xy), 0); }
#endif
