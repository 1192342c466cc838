// Tiles and all that stands still on them. With HEIGHTS, the board from above; with MARKS, unlit overlays;
// with FIGURE, one Chromate's model, which is placed and posed here. With SCENERY, what stands round the board,
// and with CAST, its shadows on the land from above. With BY_CORNER, faces of an even colour are lit only at their corners.

PASS vec2 uv;
PASS vec3 place;  // in the light map, and height
flat PASS vec4 colour;
flat PASS vec4 trim;
flat PASS float picture;
PASS vec3 light;  // sun, sky, sheen
#ifdef BY_CORNER
PASS vec4 corner_colour;
#endif

uniform vec3 sun_colour;
uniform vec3 shade_colour;

vec4 lit_scenery() {
    vec3 lit = colour.rgb * (sun_colour * light.x + shade_colour * light.y);
    return vec4(mix(lit, trim.rgb, trim.a) + light.z, 1.0) * colour.a;
}

vec4 lit_tile(vec4 paint) {
    float inlay = paint.g * (1.0 - picture);
    vec3 albedo = mix(mix(colour.rgb * paint.r * 1.5, trim.rgb, inlay) + paint.b, paint.rgb, picture);
    vec2 seen = daylight(place.xy, place.z);
    vec3 lit = albedo * (sun_colour * light.x * seen.x + shade_colour * light.y * seen.y);
    lit = mix(lit, trim.rgb + paint.b, inlay * trim.a) + light.z * (0.4 + 0.6 * seen.x);
    return vec4(lit, 1.0) * paint.a * colour.a;
}

#ifdef VERTEX
in vec3 in_position;
in vec3 in_normal;
in vec2 in_uv;
in vec4 in_colour;
in vec4 in_trim;
in vec2 in_finish;

uniform vec2 jitter;
uniform vec4 land;  // its north-west corner, its width and its height

#ifdef FIGURE
uniform vec4 foot;  // where it stands, and its scale
uniform vec4 pose;  // its heading, how far it tips east and south, and its squash
uniform vec2 recline;  // how far it leans back, and the height that it turns about

vec3 reclined(vec3 v) { return vec3(v.x, mat2(cos(recline.x), sin(recline.x), -sin(recline.x), cos(recline.x)) * v.yz); }
vec3 turned(vec3 v) { return vec3(mat2(cos(pose.x), sin(pose.x), -sin(pose.x), cos(pose.x)) * v.xy, v.z); }
#endif

void main() {
#ifdef FIGURE
    vec3 position = turned(reclined(in_position - vec3(0.0, 0.0, recline.y)) + vec3(0.0, 0.0, recline.y));
    position *= vec3(vec2(1.0 + pose.w * 0.6), 1.0 - pose.w);
    position = foot.xyz + foot.w * (position + vec3(pose.yz * position.z, -dot(pose.yz, position.xy)));
    vec3 normal = normalize(turned(reclined(in_normal)));
#else
    vec3 position = in_position;
    vec3 normal = normalize(in_normal);
#endif
    vec3 view = normalize(eye - position);
    uv = in_uv;
    colour = in_colour;
    trim = in_trim;
    picture = in_finish.y;
    // A cliff takes its shadow from the ground in front of it.
    place = vec3(map_uv(position.xy + normal.xy * 0.11), position.z);
    float rim = 1.0 - max(dot(normal, view), 0.0);
    float sheen = pow(max(dot(normal, normalize(SUN + view)), 0.0), 14.0) * 0.16 + rim * rim * rim * 0.3;
    float sky = 0.72 + 0.28 * normal.z + 0.26 * dot(normal.xy, vec2(-0.35, 0.75));
    // The sun makes a pool of light, off the board's middle.
#ifdef SCENERY
    vec2 off = vec2(0.2);
#else
    vec2 off = place.xy - vec2(0.42, 0.45);
#endif
    light = vec3(max(dot(normal, SUN), 0.0) / SUN.z * (1.1 - 1.1 * dot(off, off)), sky, sheen * in_finish.x);
#if defined(BY_CORNER) && defined(SCENERY)
    corner_colour = lit_scenery();
#elif defined(BY_CORNER)
    corner_colour = lit_tile(textureLod(atlas, uv, 0.0));
#endif
#ifdef HEIGHTS
    gl_Position = vec4(map_uv(position.xy) * 2.0 - 1.0, -position.z / 4.0, 1.0);
#elif defined(CAST)
    vec2 fallen = position.xy - SUN.xy / SUN.z * (position.z - land.w);
    gl_Position = vec4((fallen - land.xy) / land.z * 2.0 - 1.0, 0.0, 1.0);
#else
    gl_Position = matrix * vec4(position, 1.0);
    gl_Position.xy += jitter * gl_Position.w;
#endif
}
#endif

#ifdef FRAGMENT
uniform float flash, opacity;

void main() {
#if defined(HEIGHTS)
    result = vec4((place.z - LOWEST) / HEIGHT_SPAN);
#elif defined(CAST)
    result = vec4(1.0);
#elif defined(BY_CORNER)
    result = corner_colour;
#elif defined(SCENERY)
    result = lit_scenery();
#elif defined(MARKS)
    vec4 paint = texture(atlas, uv);
    // What the board hides still shows faintly, so a path behind a Wall can be followed.
    // A mark that glows is an ornament, and is hidden outright.
    float alpha = paint.a * colour.a * (behind_board(gl_FragCoord.z) ? 0.25 * (1.0 - trim.a) : 1.0);
    result = vec4(mix(colour.rgb * paint.r * 1.5, trim.rgb, paint.g), 1.0) * alpha;
#else
    result = lit_tile(texture(atlas, uv, -0.4));
#ifdef FIGURE
    // One that a Wall hides still shows faintly. The board's depths are coarser, hence the allowance.
    float seen_part = behind_board(gl_FragCoord.z - 0.012 * gl_FragCoord.w) ? 0.22 : 1.0;
    result = vec4(min(result.rgb + flash * 0.6 * result.a, result.a), result.a) * opacity * seen_part;
#endif
#endif
}
#endif
