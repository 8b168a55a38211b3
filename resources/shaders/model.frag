// The build makes a copy with TEXTURED, and one that also has CUT_OUT. A software renderer pays for either at every
// pixel, so a model gets only what it needs.

VARYING vec4 paint;
VARYING vec3 marks;
VARYING vec2 uv;

void MAIN()
{
    vec4 colour = paint;
#ifdef TEXTURED
    vec4 texel = texture(baseColour, uv);
    colour.rgb *= texel.rgb;
#endif
#ifdef CUT_OUT
    if (texel.a < alphaCutoff)
        discard;
    colour.a *= alphaCutoff > 0.01 ? 1.0 : texel.a;
#endif
    FRAGCOLOR = vec4(colour.rgb + marks, 1.0) * colour.a;
}
