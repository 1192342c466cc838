// Points of light: the starfield, which moves itself, or with SPARKS, sparks on the board.

PASS vec2 corner;
flat PASS vec4 colour;
#ifdef SPARKS
flat PASS float dusty;
#endif

#ifdef VERTEX
in vec2 in_corner;
in vec4 in_place;  // a spark's position and size, which is negative for dust; a star's start, nearness and phase

#ifdef SPARKS
in vec4 in_colour;

void main() {
    corner = in_corner;
    colour = in_colour;
    dusty = step(in_place.w, 0.0);
    gl_Position = matrix * vec4(in_place.xyz + axes * vec3(in_corner * in_place.w, 0.0), 1.0);
}
#else
uniform float seconds;
uniform vec2 wind;
uniform vec2 star_size;
uniform vec3 star_colour;

void main() {
    float near = in_place.z, phase = in_place.w * 6.2832;
    vec2 sway = vec2(sin(seconds * 0.5 + phase) * wind.y * 0.3, 0.0);
    vec2 at = fract(in_place.xy + wind * seconds * (0.25 + near) + sway) * 2.1 - 1.05;
    corner = in_corner;
    colour = vec4(star_colour, (0.4 + 0.6 * near) * (0.75 + 0.25 * sin(seconds * 1.3 + phase * 5.0)));
    gl_Position = vec4(at + in_corner * star_size * (0.3 + near), 0.0, 1.0);
}
#endif
#endif

#ifdef FRAGMENT
uniform float weather;  // 1 for snow and embers, which pass in front of the land

void main() {
    float fade = max(1.0 - length(corner), 0.0);
    float rays = max(1.0 - 14.0 * abs(corner.x * corner.y), 0.0);
    float glow = min(fade * fade * (0.5 + 2.0 * fade) + 0.5 * rays * fade, 1.0) * colour.a;
    result = vec4(mix(colour.rgb, vec3(1.0), fade * fade * fade) * glow, glow * 0.7);
#ifdef SPARKS
    if (dusty > 0.0) result = vec4(colour.rgb, 1.0) * ease(0.0, 0.55, fade) * colour.a * 0.6;
#endif
#ifdef UNDER_BOARD
    result *= 1.0 - textureLod(board_colour, screen_uv(), 0.0).a * (1.0 - 0.5 * weather);
#endif
}
#endif
