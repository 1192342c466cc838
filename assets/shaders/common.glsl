// Compiled before every shader. Board space: x east, y south, z up, one unit a tile.
// Colours leave every shader with their alpha already multiplied in.

uniform mat4 matrix;
uniform vec3 eye;
uniform mat3 axes;  // the screen's right, up and back

const vec3 SUN = vec3(-0.570, -0.285, 0.770);

// The light map holds heights, squeezed into 0..1, and reaches one tile past the board.
uniform vec2 board_size;
const float LOWEST = -1.0, HEIGHT_SPAN = 4.2;

// Unlike smoothstep, this is defined when its edges are reversed.
float ease(float from, float to, float value) { return smoothstep(0.0, 1.0, (value - from) / (to - from)); }

vec2 map_uv(vec2 point) { return (point + 1.5) / (board_size + 2.0); }

uniform sampler2D atlas;
uniform sampler2D light_map;

// How much of the sun, and how much of the sky, a point sees.
vec2 daylight(vec2 uv, float z) {
    vec2 under = textureLod(light_map, uv, 0.0).rg * HEIGHT_SPAN + LOWEST - z;
    return vec2(1.0 - ease(0.025, 0.2, under.x), 1.0 - clamp(under.y * 1.7 - 0.03, 0.0, 0.42));
}

#ifdef FRAGMENT
out vec4 result;

uniform sampler2D board_depth;
uniform sampler2D board_colour;
uniform vec4 viewport;

vec2 screen_uv() { return (gl_FragCoord.xy - viewport.xy) / viewport.zw; }

// The board is drawn once and kept, so whatever moves tests its depth by hand.
bool behind_board(float depth) { return depth > textureLod(board_depth, screen_uv(), 0.0).r; }

float depth_of(vec3 point) {
    vec4 clip = matrix * vec4(point, 1.0);
    return clip.z / clip.w * 0.5 + 0.5;
}
#endif
