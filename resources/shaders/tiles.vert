VARYING vec3 local;
VARYING vec4 face;

void MAIN()
{
    local = vec3(VERTEX.x, max(VERTEX.y, heights.y), VERTEX.z);
    face = COLOR;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(local, 1.0);
}
