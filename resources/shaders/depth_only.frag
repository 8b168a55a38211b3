// Draws nothing under premultiplied blending. Its material writes depth.

VARYING vec3 local;
VARYING vec4 face;

void MAIN()
{
    FRAGCOLOR = vec4(0.0);
}
