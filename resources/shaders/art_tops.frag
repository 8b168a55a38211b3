VARYING vec3 face;

void MAIN()
{
    // A backdrop keeps its transparency. A column is opaque up to its rim, where the filter reaches past the art.
    vec4 paint = samplePixelArt(art, face.xy);
    if (paint.a < 0.002)
        discard;
    paint /= max(paint.a, backdrop);
    FRAGCOLOR = vec4(paint.rgb * face.z, paint.a) * solidity;
}
