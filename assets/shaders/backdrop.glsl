// The sky: a gradient seen through a slowly turning PATTERN. UNDER_BOARD lays the kept board over it.
// It covers every pixel of every frame, so whatever can be is worked out beforehand.

PASS vec2 uv;
PASS vec3 gradient;

#ifdef VERTEX
in vec2 in_corner;

uniform vec2 reach;  // the window's corner, on a circle of radius 1
uniform float angle;
uniform vec3 top, bottom;

void main() {
    gradient = mix(bottom, top, in_corner.y * 0.5 + 0.5);
    uv = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * (in_corner * reach) * 0.5 + 0.5;
    gl_Position = vec4(in_corner, 0.0, 1.0);
}
#endif

#ifdef FRAGMENT
uniform sampler2D source;  // the pattern's own light, and in alpha how much of the gradient passes

void main() {
#ifdef PATTERN
    vec4 pattern = texture(source, uv);
    result = vec4(pattern.rgb + gradient * pattern.a, 1.0);
#else
    result = vec4(gradient, 1.0);
#endif
#ifdef UNDER_BOARD
    vec4 board = texelFetch(board_colour, ivec2(gl_FragCoord.xy - viewport.xy), 0);
    result = vec4(board.rgb + result.rgb * (1.0 - board.a), 1.0);
#endif
}
#endif
