VARYING vec3 face;
VARYING vec4 plainColour;

void MAIN()
{
    vec4 paint = samplePixelArt(art, face.xy * float(textureSize(art, 0).y));
    vec3 colour = mix(paint.rgb + vec3(0.3, 0.26, 0.22) * (1.0 - paint.a), plainColour.rgb, plainColour.a);
    FRAGCOLOR = vec4(colour * face.z, 1.0) * solidity;
}
