// The cliffs of an art patch. patch_meshes.h describes the vertices, and tiles.frag `heights` and `overlay`.

VARYING vec3 face;
VARYING vec4 plainColour;

void MAIN()
{
    vec3 local = vec3(VERTEX.x, max(VERTEX.y, heights.y), VERTEX.z);
    int colour = int(max(-1.0 - COLOR.w, 0.0));
    plainColour = vec4(vec3(ivec3(colour >> 16, colour >> 8, colour) & 255) / 255.0, COLOR.w < 0.0 ? 1.0 : 0.0);
    face = vec3(COLOR.x, (COLOR.y - local.y) * max(COLOR.w, 0.0), COLOR.z * overlay.x);
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(local, 1.0);
}
