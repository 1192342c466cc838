// A Chromate's shadow and its reflection, on whatever part of the kept board lies near it.

flat PASS vec4 ball;
flat PASS vec4 metal;
flat PASS float modelled;
flat PASS float drop;  // from its centre to the ground

#ifdef VERTEX
in vec2 in_corner;
in vec4 in_ball, in_metal, in_shape;  // in_shape.y: its height above the ground; z: 1 if it is no ball

void main() {
    ball = in_ball;
    metal = in_metal;
    // A model is not mirrored, and may fill more of its tile than a ball does.
    modelled = in_shape.z;
    ball.w *= 1.0 + 0.14 * modelled;
    drop = in_ball.w + in_shape.y;
    vec3 middle = in_ball.xyz - vec3(0.6 * SUN.xy / SUN.z, 1.2) * drop;
    float reach = ball.w * 1.95 + in_shape.y * 0.6;
    gl_Position = matrix * vec4(middle + axes * vec3(in_corner * reach, 0.0), 1.0);
}
#endif

#ifdef FRAGMENT
uniform mat4 inverse_matrix;
uniform float mirror;

void main() {
    vec2 uv = screen_uv();
    float depth = textureLod(board_depth, uv, 0.0).r;
    vec4 clip = inverse_matrix * vec4(vec3(uv, depth) * 2.0 - 1.0, 1.0);
    vec3 point = clip.xyz / clip.w, to_ball = ball.xyz - point;

    float along = dot(to_ball, SUN);
    float shadow = ease(1.08, 0.86, length(to_ball - SUN * along) / ball.w) * step(0.0, along) * 0.42;
    float contact = ease(1.62, 0.95, length(to_ball) / ball.w) * step(0.0, to_ball.z) * 0.5;
    float dark = 1.0 - (1.0 - shadow) * (1.0 - contact);

    vec3 ray = normalize(point - eye) * vec3(1.0, 1.0, -1.0);
    float far = dot(to_ball, ray);
    float mirrored = ease(1.0, 0.78, length(to_ball - ray * far) / ball.w) * mirror * (1.0 - modelled);
    mirrored *= ease(2.0, 1.1, far / ball.w) * ease(0.3, 0.7, to_ball.z / ball.w);
    result = vec4(metal.rgb * mirrored, 1.0 - (1.0 - dark) * (1.0 - mirrored)) * metal.a * step(depth, 0.99999);
    // Neither reaches through the ground to the cliff below.
    result *= ease(0.4, 0.15, to_ball.z - drop);
}
#endif
