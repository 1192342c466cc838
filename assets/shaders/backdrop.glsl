// The sky: a gradient under a slowly turning pattern.

PASS vec2 uv;
PASS vec2 screen;

#ifdef VERTEX
in vec2 in_corner;

uniform vec2 reach;  // the window's corner, on a circle of radius 1
uniform float angle;

void main() {
    screen = in_corner;
    uv = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * (in_corner * reach) * 0.5 + 0.5;
    gl_Position = vec4(in_corner, 0.0, 1.0);
}
#endif

#ifdef FRAGMENT
uniform sampler2D source;
uniform vec3 top, bottom, haze, shine;

void main() {
    vec3 sky = mix(bottom, top, screen.y * 0.5 + 0.5);
#ifdef PATTERN
    vec2 layers = textureLod(source, uv, 0.0).rg;
    sky = mix(mix(sky, haze, layers.r * 0.7), shine, layers.g * 0.7);
#endif
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    result = vec4(sky * (1.04 - 0.17 * dot(screen, screen)) + dither / 255.0, 1.0);
}
#endif
