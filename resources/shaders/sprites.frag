VARYING vec4 paint;
VARYING vec3 texel;

void MAIN()
{
    // Sprites are cut out at half opacity, so that the depth buffer can order them.
    vec4 sprite = samplePixelArt(art, texel.xy);
    if (texel.z > 0.5 ? sprite.a < 0.5 : paint.a < 0.01)
        discard;
    FRAGCOLOR = vec4(texel.z > 0.5 ? sprite.rgb / sprite.a : paint.rgb, 1.0) * paint.a * solidity;
}
