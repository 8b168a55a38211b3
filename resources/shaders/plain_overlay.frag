// As plain.frag, for a coarse block under which art is drawn: only ranges and marks, as a premultiplied tint.

VARYING vec3 local;
VARYING vec4 face;

void MAIN()
{
    vec2 size = vec2(textureSize(tiles, 0));
    vec4 tint = textureLod(tiles, clamp(face.xy + local.xz * texelsPerUnit, vec2(0.5), size - 0.5) / size, 0.0);
    float light = mix(overlay.x, 1.0, min(2.0 * tint.a, 1.0));
    FRAGCOLOR = vec4(tint.rgb * light, 1.0 - (1.0 - tint.a) * light) * solidity;
}
