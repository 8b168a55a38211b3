// As solid.vert, and also turns sprites towards the camera. MeshBuilder::addSprite describes their vertices, and
// sprite_atlas.h the table in `art` and `spriteBasis`.

VARYING vec4 paint;
VARYING vec3 texel; // z: 1 on a sprite.

vec2 readNumberPair(int index)
{
    int width = textureSize(art, 0).x;
    vec4 bytes = floor(texelFetch(art, ivec2(index % width, index / width), 0) * 255.0 + 0.5);
    return bytes.xz * 256.0 + bytes.yw - 32768.0;
}

void MAIN()
{
    vec3 position = VERTEX;
    paint = COLOR * greyboxOpacity;
    texel = vec3(0.0);
    if (COLOR.a < 0.0) {
        int first = 4 * int(COLOR.x + 0.5);
        vec2 corner = vec2(mod(COLOR.y, 2.0), floor(COLOR.y / 2.0));
        vec2 size = readNumberPair(first + 3);
        // A sprite that is narrower than its footprint is enlarged to it.
        float scale = min(COLOR.z, max(1.0, COLOR.z * spriteBasis[3].x / max(size.x, 1.0)));
        vec2 offset = (readNumberPair(first + 2) + corner * size) * scale;
        position += (spriteBasis * vec4(offset.x, -offset.y, COLOR.z, 0.0)).xyz;
        texel = vec3(readNumberPair(first) + corner * readNumberPair(first + 1), 1.0);
        paint = vec4(-COLOR.a);
    }
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(position, 1.0);
}
