// Figures and scenery, which are lit as they are meshed.

VARYING vec4 paint;

void MAIN()
{
    FRAGCOLOR = vec4(paint.rgb, 1.0) * paint.a * solidity;
}
