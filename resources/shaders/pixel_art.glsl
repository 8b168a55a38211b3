// Samples a premultiplied texture at `texel`. Magnified texels are crisp squares whose edges blend over less than one
// screen pixel, so they neither blur nor crawl; at 1:1 each is exact. Minified, it is plain trilinear filtering.
vec4 samplePixelArt(sampler2D image, vec2 texel)
{
    vec2 width = fwidth(texel);
    width = mix(vec2(1.0), max(0.8 * width, 1e-4), lessThan(width, vec2(1.05)));
    vec2 edge = floor(texel + 0.5);
    return texture(image, (edge + clamp((texel - edge) / width, -0.5, 0.5)) / vec2(textureSize(image, 0)));
}

