// reference_image_scene.h describes `paint` and `image`.

VARYING vec4 paint;

void MAIN()
{
    FRAGCOLOR = texture(image, paint.xy) * paint.z;
}
