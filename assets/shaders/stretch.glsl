// Fills the viewport with a picture. Any more than this one lookup would leave software OpenGL's quick path.

#ifdef FRAGMENT
uniform sampler2D source;

void main() { result = texture(source, uv); }
#endif
