// The tops of an art patch. patch_meshes.h describes the vertices, and tiles.frag `heights`.

VARYING vec3 face;

void MAIN()
{
    face = COLOR.xyz;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX.x, max(VERTEX.y, heights.y), VERTEX.z, 1.0);
    POSITION.z = mix(POSITION.z, 0.9999 * POSITION.w, backdrop); // The native view's art is behind everything.
}
