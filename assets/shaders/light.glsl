// Makes the light map from the board's heights. SHADOWS finds how high the shadow lies over each point;
// the second pass softens that, and adds how high the surroundings stand.

#ifdef FRAGMENT
uniform sampler2D heights;
uniform sampler2D source;

void main() {
    vec2 tile = 1.0 / (board_size + 2.0);
    float here = textureLod(heights, uv, 0.0).r;
#ifdef SHADOWS
    float shadow = here;
    for (int i = 1; i <= 16; i++) {
        float along = 0.04 * i + 0.0075 * i * i;
        float blocker = textureLod(heights, uv + SUN.xy * along * tile, 0.0).r;
        shadow = max(shadow, blocker - SUN.z * along / HEIGHT_SPAN);
    }
    result = vec4(shadow);
#else
    float shadow = 0.0, around = 0.0;
    for (int i = 0; i < 12; i++) {
        vec2 spoke = vec2(cos(i * 2.39996), sin(i * 2.39996)) * sqrt((i + 0.5) / 12.0) * tile;
        around += clamp(textureLod(heights, uv + spoke * 0.26, 0.0).r, here, here + 0.5 / HEIGHT_SPAN);
        if (i % 2 == 0) shadow += textureLod(source, uv + spoke * 0.045, 0.0).r;
    }
    result = vec4(shadow / 6.0, around / 12.0, 0.0, 1.0);
#endif
}
#endif
