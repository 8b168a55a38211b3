// Draws what has no lines or patterns on it: cliffs, and all of a coarse block. tiles.frag describes the uniforms.
//
//   texelsPerUnit   of a coarse block, along the scene's x and z; zero at full detail

VARYING vec3 local;
VARYING vec4 face;

void MAIN()
{
    // Texels blend over the width of a pixel. The nearest alone would leave gaps in thin lines.
    vec2 size = vec2(textureSize(tiles, 0));
    vec2 at = face.xy + local.xz * texelsPerUnit;
    vec2 edge = floor(at + 0.5);
    at = edge + clamp((at - edge) / max(fwidth(at), 1e-4), -0.5, 0.5);
    vec4 paint = textureLod(tiles, clamp(at, vec2(0.5), size - 0.5) / size, 0.0);
    if (paint.a < 0.25)
        discard;

    float steps = local.y / heights.x;
    float stepPixel = max(fwidth(steps), 1e-5);
    float seam = clamp(1.1 - abs(fract(steps + 0.5) - 0.5) / stepPixel, 0.0, 1.0) * clamp(2.0 - 5.0 * stepPixel, 0.0, 1.0);
    float altitude = (local.y - heights.y) / heights.z;
    float shade = mix((0.82 + 0.3 * altitude) * (1.0 - 0.3 * seam), 0.84 + 0.26 * altitude, face.w);
    float light = face.z * shade * mix(overlay.x, 1.0, max(2.0 * paint.a - 1.0, 0.0));
    FRAGCOLOR = vec4(paint.rgb / min(2.0 * paint.a, 1.0) * light, 1.0) * solidity;
}
