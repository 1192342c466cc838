// The top of the cradle's base: polished stone, with the shadows of the Chromates and the frame.

PASS vec3 point;

uniform vec4 top;  // half its length and depth, the radius of its corners, and its height

#ifdef VERTEX
in vec2 in_corner;

void main() {
    point = vec3(in_corner * (top.xy + 0.1), top.w);
    gl_Position = matrix * vec4(point, 1.0);
}
#endif

#ifdef FRAGMENT
uniform vec4 balls[5];  // centre, radius
uniform vec2 legs;      // where the frame's four legs stand, either way from the middle

const vec3 LAMP = vec3(-0.28, -0.12, 0.952);

void main() {
    vec2 beyond = abs(point.xy) - top.xy + top.z;
    float edge = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - top.z, pixel = fwidth(edge);
    vec3 stone = mix(vec3(0.46, 0.5, 0.72), vec3(0.24, 0.27, 0.46), ease(0.2, 1.2, length(point.xy / top.xy)));
    float light = 1.0;
    for (int i = 0; i < 5; i++) {
        vec3 to_ball = balls[i].xyz - point;
        // A shadow softens and pales as its ball swings away.
        float along = dot(to_ball, LAMP), blur = 0.08 * along * along;
        float miss = length(to_ball - LAMP * along) - balls[i].w;
        light *= 1.0 - 0.68 * ease(blur * 0.6, -blur, miss) * ease(3.5, 0.8, along);
    }
    for (int i = 0; i < 4; i++) {
        vec2 away = point.xy - legs * vec2(i % 2 * 2 - 1, i / 2 * 2 - 1), fall = -normalize(LAMP.xy);
        float along = max(dot(away, fall), 0.0);
        light *= 1.0 - 0.6 * ease(0.14 + 0.1 * along, 0.05, length(away - fall * along)) * ease(1.6, 0.0, along);
    }
    vec3 shown = mix(stone * light, vec3(1.0, 0.8, 0.36), ease(-0.05 - pixel, -0.05, edge) * 0.8);
#ifdef SIDE
    shown = mix(vec3(0.13, 0.15, 0.29), vec3(0.05, 0.06, 0.13), ease(-top.x, top.x, point.x));
#endif
    result = vec4(shown, 1.0) * ease(pixel, -pixel, edge);
}
#endif
