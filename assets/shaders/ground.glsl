// The land and the water round a board. Water lets the sky through, which passes for its reflection.
// With FROM_ABOVE it fills the viewport, and with PAINTED that picture is laid on the land instead.

PASS vec2 place;

uniform vec4 land;  // its north-west corner, its width and its height

#ifdef VERTEX
in vec2 in_corner;

uniform vec2 jitter;

void main() {
    place = land.xy + (in_corner * 0.5 + 0.5) * land.z;
#ifdef FROM_ABOVE
    gl_Position = vec4(in_corner, 0.0, 1.0);
#else
    gl_Position = matrix * vec4(place, land.w, 1.0);
    gl_Position.xy += jitter * gl_Position.w;
#endif
}
#endif

#if defined(FRAGMENT) && defined(PAINTED)
uniform sampler2D source;

void main() { result = texture(source, (place - land.xy) / land.z); }
#elif defined(FRAGMENT)
uniform sampler2D source;   // the pattern
uniform sampler2D heights;  // height over the water, patchiness, brightness and opacity
uniform sampler2D cast_shadows;
uniform vec3 sun_colour, shade_colour, colour, trim;
uniform vec4 water;  // w: how much it mirrors
uniform vec4 shore;  // w: how much it and the water glow

void main() {
    vec2 uv = (place - land.xy) / land.z;
    vec4 chart = textureLod(heights, uv, 0.0), paint = texture(source, place * 0.25);
    float pixel = fwidth(chart.r) + 1e-4;

    // The board's light map ends a tile from its edge.
    vec2 beyond = max(-0.5 - place, place - board_size + 0.5);
    vec2 seen = mix(daylight(map_uv(place), land.w), vec2(1.0), ease(0.7, 1.0, max(beyond.x, beyond.y)));
    seen.x *= 1.0 - 0.9 * textureLod(cast_shadows, uv, 0.0).r;
    vec3 light = (sun_colour * seen.x + shade_colour * seen.y) * chart.b;
    vec3 shining = mix(light, vec3(0.3 + 0.7 * chart.b), shore.w);

    vec3 dry = mix(colour, trim, ease(0.1, 0.3, chart.g) * 0.6 + ease(-1.5, 1.5, chart.g) * 0.4) * paint.r * 1.5;
    float beach = ease(0.15 + pixel, 0.15 - pixel, chart.r) * (0.7 - 0.5 * shore.w);
    dry = mix(dry * light, shore.rgb * shining, max(paint.g, beach + shore.w * 0.2 * ease(0.6, 0.0, chart.r)));

    float depth = -chart.r;
    float ripple = ease(0.035, 0.0, abs(depth - 0.22 - 0.05 * chart.g)) * ease(-0.6, 0.6, chart.g);
    // Wavelets on open water show that it is a surface, whatever it mirrors.
    float swell = sin(place.y * 8.0 + sin(place.x * 3.1) + chart.g * 2.0) * sin(place.x * 2.3 + place.y * 1.7);
    ripple += ease(0.86, 0.98, swell) * ease(0.3, 0.6, depth) * 0.6;
    float foam = max(ease(0.05 + pixel, 0.05 - pixel, depth) * 0.7, ripple * 0.3);
    vec3 wet = mix(water.rgb, shore.rgb, 0.34 * ease(0.7, 0.0, depth));
    wet *= 1.0 + shore.w * 0.22 * sin(chart.g * 5.0 + depth * 4.0);
    wet = mix(wet, mix(vec3(1.0), shore.rgb, 0.5 + 0.5 * shore.w), foam) * shining;
    vec4 pool = vec4(wet, 1.0) * (1.0 - water.w * ease(0.0, 0.6, depth) * (0.6 + 0.4 * seen.x) * (1.0 - foam));

    result = mix(pool, vec4(dry, 1.0), ease(-pixel, pixel, chart.r)) * chart.a;
}
#endif
