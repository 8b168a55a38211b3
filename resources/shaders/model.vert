// An instance of a 3D model, lit from the same direction as the greybox.
//
//   INSTANCE_DATA    x, y: the cosine and sine of its yaw; z: the marks of its tile, premultiplied, as 0xRRGGBB;
//                    w: their alpha from 0 to 255, plus 256 to dim the model's sides or 512 to dim all of it
//   dimming          the brightness of tiles out of range

VARYING vec4 paint;
VARYING vec3 marks;
VARYING vec2 uv;

void MAIN()
{
    vec3 normal = vec3(INSTANCE_DATA.x * NORMAL.x + INSTANCE_DATA.y * NORMAL.z, NORMAL.y,
                       INSTANCE_DATA.x * NORMAL.z - INSTANCE_DATA.y * NORMAL.x);
    float light = 0.74 + dot(normal, vec3(-0.1, 0.26, 0.12));
    light *= INSTANCE_DATA.w >= (normal.y > 0.5 ? 512.0 : 256.0) ? dimming : 1.0;
    int colour = int(INSTANCE_DATA.z);
    vec4 tint = vec4(ivec4(colour >> 16, colour >> 8, colour, int(INSTANCE_DATA.w)) & 255) / 255.0;
    paint = vec4(COLOR.rgb * (light * (1.0 - tint.a)), COLOR.a);
    marks = tint.rgb * light;
    uv = UV0;
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
