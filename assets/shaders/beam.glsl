// A ray of light: a strip that faces the eye, with a white core, a coloured glow and a flare where it lands.

PASS vec2 strip;  // along the ray from its start, and across it
flat PASS vec4 colour;  // w: 1 if it lands
flat PASS float span;
flat PASS vec3 start;
flat PASS vec3 ahead;

const float GLOW = 0.3;

#ifdef VERTEX
in vec2 in_corner;
in vec4 in_start, in_end, in_colour;

void main() {
    start = in_start.xyz;
    span = max(distance(start, in_end.xyz), 1e-4);
    ahead = (in_end.xyz - start) / span;
    colour = in_colour;
    strip = vec2(in_corner.x < 0.0 ? -GLOW : span + GLOW, in_corner.y * GLOW);
    vec3 point = start + ahead * strip.x;
    gl_Position = matrix * vec4(point + normalize(cross(ahead, eye - start)) * strip.y, 1.0);
}
#endif

#ifdef FRAGMENT
uniform sampler2D figure_depth;
uniform float among_figures;

void main() {
    float along = clamp(strip.x, 0.0, span), pixel = fwidth(strip.y);
    // It ends square, so that two rays that meet at a tile's edge make one.
    float away = length(vec2(min(strip.x, 0.0) * 3.0, strip.y)), body = step(strip.x, span);
    float flare = colour.w * ease(GLOW, 0.0, length(strip - vec2(span, 0.0)));
    float core = max(body * ease(0.016 + pixel, 0.016 - pixel, away), ease(0.72, 0.92, flare));
    float tube = body * ease(0.05 + pixel, 0.04 - pixel, away);
    float glow = max(body * 0.5 * pow(ease(0.22, 0.0, away), 2.0), flare * flare);
    float alpha = max(tube * 0.95, glow);
    result = vec4(mix(colour.rgb * alpha, vec3(1.0), core * 0.9), max(tube * 0.95, glow * 0.75));

    vec3 point = start + ahead * along;
    float depth = depth_of(point + normalize(eye - point) * (0.03 + 0.2 * flare));
    if (behind_board(depth)) discard;
    if (among_figures > 0.0 && depth > textureLod(figure_depth, screen_uv(), 0.0).r) discard;
}
#endif
