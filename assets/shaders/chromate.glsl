// A Chromate is a square that faces the eye, shaded as a mirror ball; with SPRITE, as a flat drawing.

PASS vec2 disc;
flat PASS vec4 ball;    // centre, radius
flat PASS vec4 metal;   // colour, opacity
flat PASS vec4 right;   // its own axes in the square's; w: flash
flat PASS vec4 up;      // w: under a Cover
flat PASS vec4 front;   // w: 0 no emblem, 1 an icon, 2 a picture
flat PASS vec4 patches; // the face's corner in the atlas, and the emblem's
flat PASS vec3 features; // their corner in the atlas; z: 1 if it has any
flat PASS vec4 eyes;    // their colour, and the size of the pupils; 0 leaves them black
flat PASS mat3 frame;

#ifdef VERTEX
in vec2 in_corner;
in vec4 in_ball, in_metal, in_spin, in_state, in_patches, in_shape, in_features, in_eyes;

uniform mat3 upright;  // the axes of one that faces the camera

vec3 spun(vec3 axis) { return axis + 2.0 * cross(in_spin.xyz, cross(in_spin.xyz, axis) + in_spin.w * axis); }

void main() {
    vec3 back = normalize(eye - in_ball.xyz);
    vec3 across = normalize(axes[0] - back * dot(axes[0], back));
    frame = mat3(across, normalize(axes[1] - back * dot(axes[1], back) - across * dot(axes[1], across)), back);
    disc = in_corner * 1.1;
    ball = in_ball;
    metal = in_metal;
    right = vec4(spun(upright[0]) * frame, in_state.x);
    up = vec4(spun(upright[1]) * frame, in_state.y);
    front = vec4(spun(upright[2]) * frame, in_state.z);
    patches = in_patches;
    features = in_features.xyz;
    eyes = in_eyes;
    vec2 squashed = disc * vec2(1.0 + in_shape.x, 1.0 - in_shape.x) - vec2(0.0, in_shape.x);
    gl_Position = matrix * vec4(in_ball.xyz + frame * vec3(squashed * in_ball.w, 0.0), 1.0);
}
#endif

#ifdef FRAGMENT
uniform sampler2D figure_depth;
uniform float patch_size;
uniform float faces;  // 1 with Cuteness, else 0
uniform vec3 sky_colour, zenith_colour, ground_colour, cover_colour;

vec4 decal(vec2 corner, vec2 at, float facing, float level) {
    vec4 paint = textureLod(atlas, corner + (clamp(at, -0.98, 0.98) * vec2(0.5, -0.5) + 0.5) * patch_size, level);
    paint.a *= step(max(abs(at.x), abs(at.y)), 0.98) * step(0.0, facing);
    return paint;
}

vec3 chrome(vec3 normal, vec3 point, float sunlit, float plain) {
    vec3 ray = reflect(-frame[2], normal);
    // Below the horizon it mirrors the board itself, read from the kept picture.
    vec3 hit = point + ray * min((ball.w + normal.z * ball.w) / max(-ray.z, 0.01), 2.6);
    vec4 clip = matrix * vec4(hit, 1.0);
    vec4 board = textureLod(board_colour, clip.xy / clip.w * 0.5 + 0.5, 0.0);
    vec3 below = board.rgb + ground_colour * (1.0 - board.a);
    // Towards the horizon it fades, or its squeezed pattern would glitter.
    below = mix(mix(ground_colour, vec3(0.3), 0.7) * 0.6, below * 0.95 + 0.2, ease(-0.34, -0.85, ray.z));
    // Above it, a bright horizon fades into the theme's sky.
    vec3 above = mix(vec3(1.22), mix(sky_colour, vec3(1.0), 0.72), ease(-0.3, 0.3, ray.z));
    above = mix(above, mix(zenith_colour, vec3(0.72), 0.6), ease(-0.05, 0.85, ray.z) * (1.0 - 0.55 * plain));
    above *= 0.94 + 0.2 * dot(ray.xy, SUN.xy);
    // Chrome is told from china by its sharp horizon, which is kept a pixel soft at any size.
    float soft = 0.02 + fwidth(ray.z);
    vec3 world = mix(below, above, max(ease(-soft, soft, ray.z + 0.22), plain));
    // A metal's dark reflections are deeper in colour than its bright ones, and take less of the world's hue.
    float bright = dot(world, vec3(0.34));
    world = mix(world, vec3(bright), 0.8 * (max(metal.r, metal.g) - min(metal.g, metal.b)));
    vec3 tint = mix(metal.rgb * metal.rgb, metal.rgb, ease(0.45, 1.0, bright));
    vec3 shown = tint * (0.2 + world * (0.76 + 0.16 * sunlit));
    vec3 seen = ray * frame;
    float lamp = dot(seen, vec3(-0.64, 0.72, 0.27));
    shown += (0.8 * ease(0.92 - soft * 0.4, 0.93 + soft * 0.4, lamp) + 0.2 * ease(0.45, 1.0, lamp)) * (0.6 + 0.4 * sunlit);
    // A strip of light down the other side.
    return shown + 0.5 * ease(0.2, 0.1, abs(seen.z + 0.2)) * ease(0.7, 0.88, dot(seen.xy, vec2(0.88, 0.47)));
}

void main() {
    float radius = length(disc), pixel = length(dFdx(disc));
    float level = max(log2(pixel * 128.0) - 0.3, 0.0);
    vec3 local = vec3(disc / max(radius, 1.0), sqrt(max(1.0 - radius * radius, 0.0)));
    vec3 normal = frame * local, point = ball.xyz + normal * ball.w;
    vec3 own = vec3(dot(local, right.xyz), dot(local, up.xyz), dot(local, front.xyz));
#ifdef SPRITE
    vec3 shown = metal.rgb * mix(0.72, 1.0, ease(pixel, -pixel, length(disc - vec2(-0.14, 0.18)) - 0.88));
    shown = mix(shown, vec3(1.0), 0.7 * ease(pixel, -pixel, length(disc - vec2(-0.52, 0.56)) - 0.13));
    shown = mix(shown, metal.rgb * 0.16, ease(0.9 - pixel, 0.9, radius));
#else
    // The dark horizon is kept off the face, where it would read as a moustache.
    float plain = faces * ease(0.74, 0.92, own.z) * 0.8;
    vec3 shown = chrome(normal, point, daylight(map_uv(point.xy), point.z + 0.1).x, plain);
    shown = mix(shown, metal.rgb * metal.rgb * 0.42, 0.8 * ease(0.96 - 2.0 * pixel, 1.0, radius));
#endif
    // With a face the emblem is on the brow; without, it takes the face's place. It is on the far side too.
    vec2 lean = mix(vec2(0.26, 0.966), vec2(0.883, 0.469), faces);
    vec2 on_brow = vec2(own.x, own.y * lean.y - own.z * lean.x) / mix(0.66, 0.5, faces);
    vec4 emblem = decal(patches.zw, on_brow, front.w - 0.5, level + 0.5);
    // An icon is white enamel in a dark setting, which shows on any metal.
    vec3 ink = mix(metal.rgb * metal.rgb * 0.3, vec3(1.0), emblem.g);
    shown = front.w > 1.5 ? mix(shown, emblem.rgb, emblem.a) : mix(shown, ink, min(emblem.a * 2.6, 1.0));
    vec2 on_face = (own.xy - vec2(0.0, 0.05)) / 0.84;
    vec4 face = decal(patches.xy, on_face, own.z, level);
    if (eyes.w > 0.0) {
        // The iris is the outer part of the painted pupil, lit from below.
        vec2 in_pupil = (vec2(abs(on_face.x), on_face.y) - vec2(0.328, 0.1)) / (vec2(0.165, 0.21) * eyes.w);
        float iris = ease(0.4, 0.55, length(in_pupil)) * ease(1.0, 0.85, length(in_pupil));
        face.rgb = max(face.rgb, eyes.rgb * iris * (0.85 - 0.25 * in_pupil.y));
    }
    shown = mix(shown, face.rgb, face.a * faces);
    if (features.z > 0.0) {
        vec4 painted = decal(features.xy, on_face, own.z, level);
        shown = mix(shown, painted.rgb, painted.a * faces);
    }

    // The Cover's glass lies in the kept picture, behind; so its tint and its ribs are repeated here.
    float rib = min(abs(abs(disc.x) - 0.72 + 0.14 * disc.y), abs(disc.y - 0.52 - 0.3 * max(abs(disc.x) - 0.64, 0.0)));
    shown = mix(shown, cover_colour, up.w * (0.24 + 0.6 * ease(0.025 + pixel, 0.025, rib)));
    float alpha = ease(1.0 + pixel * 0.7, 1.0 - pixel * 0.7, radius) * metal.a;
    // A Chromate that a Wall hides still shows faintly.
    if (behind_board(depth_of(point + frame[2] * 0.02))) alpha *= 0.22;
#ifdef AMONG_FIGURES
    if (depth_of(point) > textureLod(figure_depth, screen_uv(), 0.0).r) discard;
#endif
    result = vec4(min(shown + right.w * 0.6, 1.0), 1.0) * alpha;
}
#endif
