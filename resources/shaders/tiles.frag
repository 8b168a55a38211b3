// Draws terrain, grid lines, ranges and selections on the tops of squares and hexes, from a block's texture (see
// tile_texture.h). A software renderer runs every branch for every pixel, so what most pixels do not need is kept out:
// cliffs and far blocks have plain.frag, and shadows are in a copy of this file that the build makes with SHADOWS.
// The copy with OVERLAY leaves out the terrain, and is blended over art. It edges each line in black, so that the line
// shows on light and on dark art. The copies with UNPATTERNED cost half as much, and give the same colours on the tiles
// that `findPatternedTiles` omits.
//
//   gridKind   x: hexes; y: flat-topped; z: even lines are the shifted ones; w: the scene's z per row
//   normalsX/Y the outward normals of the first half of the sides; the other half are their opposites
//   heights    x: one step; y: the floor; z: from the floor to the highest top
//   overlay    x: the brightness of tiles out of range; y: several ranges are on show; z: grid lines
//   face       see block_meshes.h

VARYING vec3 local;
VARYING vec4 face;

const float nowhere = 1e4; // A distance that no line reaches at any zoom.

// 1 inside `width` of an edge, fading over one pixel.
float within(float distance, float width, float pixel)
{
    return clamp((width - distance) / pixel + 0.5, 0.0, 1.0);
}

// Per channel, the distance to the nearest side that is set in the mask. Only the two nearest sides can matter.
vec4 distanceTo(ivec4 masks, vec2 nearest, vec2 second)
{
    vec4 distance = mix(vec4(second.x), vec4(nowhere), equal(masks & int(second.y), ivec4(0)));
    return mix(vec4(nearest.x), distance, equal(masks & int(nearest.y), ivec4(0)));
}

// Colours here are premultiplied. Without OVERLAY they are opaque, and the compiler drops their alpha.
vec4 paintOver(vec4 under, vec3 colour, float share)
{
    return mix(under, vec4(colour, 1.0), share);
}

// Near enough to the sine for ripples, at a fraction of its cost.
float swell(float angle)
{
    float phase = fract(angle * 0.159155) - 0.5;
    return 16.0 * phase * (abs(phase) - 0.5);
}

#ifdef SHADOWS
vec2 cellAt(vec2 plan)
{
    vec2 cell = floor(plan + 0.5);
    if (gridKind.x > 0.5) {
        // Pointy hexes' centres are two rectangular lattices; flat ones are the same with the axes swapped.
        vec2 point = gridKind.y > 0.5 ? plan.yx : plan;
        vec2 pitch = vec2(1.0, 1.7320508);
        vec2 a = floor(point / pitch + 0.5) * pitch;
        vec2 b = (floor(point / pitch) + 0.5) * pitch;
        vec2 centre = dot(point - a, point - a) < dot(point - b, point - b) ? a : b;
        float row = floor(centre.y / 0.8660254 + 0.5);
        cell = vec2(floor(centre.x - row * 0.5 + 0.5) + floor((row + gridKind.z) * 0.5), row);
        cell = gridKind.y > 0.5 ? cell.yx : cell;
    }
    return cell;
}

// How deep a point is in the shadow of the ground and decks within three cells towards the sun, in the south-west.
float shadowAt(vec2 plan, float height)
{
    float shadow = 0.0;
    for (int index = 1; index <= 14; ++index) {
        float away = float(index) * 0.15;
        ivec2 cell = clamp(ivec2(cellAt(plan + vec2(-0.8, 0.6 * gridKind.w) * away)) + 3, 0, 37);
        int caster = cell.y * 38 + cell.x;
        vec4 bytes = texelFetch(tiles, ivec2(caster & 31, 160 + (caster >> 5)), 0) * 255.0;
        vec2 over = (bytes.xz * 256.0 + bytes.yw - 32768.0) * 0.5 * heights.x - height - away * 0.8;
        vec2 cover = smoothstep(-0.1, 0.14, over);
        shadow = max(shadow, max(cover.x, cover.y * (1.0 - smoothstep(heights.x, heights.x + 0.3, over.y))));
    }
    return shadow;
}
#endif

void MAIN()
{
    vec2 plan = vec2(local.x, local.z * gridKind.w);
    vec2 change = fwidth(plan);
    float pixel = max(0.5 * (change.x + change.y), 1e-5);

    vec2 centre = gridKind.x > 0.5 ? face.xy : clamp(floor(plan + 0.5), 0.0, 31.0);
    int index = int((gridKind.x > 0.5 ? face.w : centre.x + 32.0 * centre.y) + 0.5);
    ivec2 texel = ivec2(index & 31, index >> 5);
    vec4 paint = texelFetch(tiles, texel, 0);
    int flags = int(paint.a * 255.0 + 0.5);
    float light = (flags & 8) != 0 ? 1.0 : overlay.x;
#ifdef SHADOWS
    light *= 1.0 - 0.26 * shadowAt(plan, local.y);
#endif
#ifdef OVERLAY
    // Without grid lines and ranges, the art is as players see it.
    vec4 colour = texelFetch(tiles, texel + ivec2(0, 128), 0);
    bool showsHatch = overlay.x < 1.0 || (overlay.z > 0.5 && (flags & 1) != 0);
    flags &= (showsHatch ? 255 : 235) & (overlay.z > 0.5 ? 255 : 254);
    float relief = overlay.z;
#else
    vec4 colour = vec4(paint.rgb, 1.0);
    light *= face.z * (0.84 + 0.26 * (local.y - heights.y) / heights.z);
    const float relief = 1.0;
#endif

    vec2 offset = plan - centre;
    vec3 along = normalsX * offset.x + normalsY * offset.y;
    vec3 bits = vec3(1.0, 2.0, 4.0) * mix(vec3(1.0), vec3(gridKind.x > 0.5 ? 8.0 : 4.0), lessThan(along, vec3(0.0)));
    bits.z *= gridKind.x;
    vec3 gaps = 0.5 - abs(along);
    vec2 low = gaps.x < gaps.y ? vec2(gaps.x, bits.x) : vec2(gaps.y, bits.y);
    vec2 high = gaps.x < gaps.y ? vec2(gaps.y, bits.y) : vec2(gaps.x, bits.x);
    vec2 third = vec2(gaps.z, bits.z);
    vec2 nearest = third.x < low.x ? third : low;
    vec2 second = third.x < low.x ? low : (third.x < high.x ? third : high);

    ivec4 sideMasks = ivec4(texelFetch(tiles, texel + ivec2(0, 64), 0) * 255.0 + 0.5);
    vec4 toSide = distanceTo(sideMasks, nearest, second);
    float detail = within(pixel, 0.14, 0.12); // Lines and patterns fade out as tiles shrink to a few pixels.

#ifndef UNPATTERNED
    // Broad stripes for a dash; thin ones for pass-only ground, crossed where it is closed.
    vec2 diagonals = abs(fract((offset.xx + vec2(offset.y, -offset.y)) * 3.0) - 0.5);
    float hatch = min((flags & 20) != 0 ? diagonals.y : 1.0, (flags & 4) != 0 ? diagonals.x : 1.0);
    light *= 1.0 - 0.24 * detail * within(hatch, 0.08, pixel * 4.2);
    light *= 1.0 - ((flags & 2) != 0 ? 0.2 : 0.0) * detail * within(diagonals.x, 0.2, pixel * 4.2);
#endif
    float shadow = max(1.0 - toSide.x / 0.3, 0.0);
    light *= 1.0 - 0.3 * relief * shadow * shadow;
    light *= 1.0 - 0.2 * overlay.z * detail * within(nearest.x, 0.6 * pixel, pixel);

#ifdef OVERLAY
    // A pale band beside each grid line shows it on dark art, and a brighter one marks where the ground falls away.
    float band = 0.07 * within(nearest.x, 1.6 * pixel, pixel);
    float lip = (sideMasks.y & 64) != 0 ? 0.0 : 0.3 * within(toSide.y, 1.5 * pixel, pixel);
    colour = paintOver(paintOver(colour, vec3(1.0), relief * detail * max(band, lip)), vec3(0.0), 1.0 - light);
#elif defined(UNPATTERNED)
    colour.rgb = mix(colour.rgb, vec3(1.0), 0.26 * detail * within(toSide.y, max(0.03, pixel), pixel)) * light;
#else
    // A bright lip where the ground falls away. Water has foam along its shore instead, and still ripples.
    float water = (sideMasks.y & 64) != 0 ? detail : 0.0;
    float wave = swell(plan.x * 7.0 + plan.y * 2.0);
    float ripple = smoothstep(0.82, 1.0, swell(plan.y * 15.708 + wave * 1.1)) * smoothstep(-0.1, 0.7, swell(plan.x * 3.927 - plan.y * 4.32));
    float lip = within(toSide.y, max(0.03 + water * (0.045 + 0.02 * wave), pixel), pixel);
    colour.rgb = mix(colour.rgb, vec3(1.0), max((0.26 + 0.3 * water) * detail * lip, 0.3 * water * ripple)) * light;
#endif

    float outline = min(max(0.05, 2.0 * pixel), 0.45);
#ifndef UNPATTERNED
    ivec4 rangeMasks = ivec4(texelFetch(tiles, texel + ivec2(0, 32), 0) * 255.0 + 0.5);
    vec4 toRange = distanceTo(rangeMasks, nearest, second);
    vec4 member = vec4(notEqual(rangeMasks & 64, ivec4(0)));
    float plate = float(flags >> 5);
    vec3 plateColour = mix((rangeColours * member).rgb, vec3(1.0), 0.09 * plate);
    float onPlate = within(0.5 - nearest.x, 0.085 + 0.047 * plate, pixel);
#ifdef OVERLAY
    float plateRim = within(0.5 - nearest.x, 0.085 + 0.047 * plate + pixel, pixel) - onPlate;
    colour = paintOver(colour, vec3(0.0), 0.45 * min(plate, 1.0) * detail * plateRim);
    onPlate *= 0.8;
#endif
    colour = paintOver(colour, plateColour, 0.72 * min(plate, 1.0) * onPlate * dot(member, vec4(1.0)));

    // A diamond marks a tile that overrides its terrain, and a dot beside it one that has custom properties.
    vec2 fromBadge = abs(offset - vec2(0.0, 0.27 * gridKind.w));
    float badge = (flags & 1) != 0 ? fromBadge.x + fromBadge.y : nowhere;
    float propertyDot = (sideMasks.x & 64) != 0 && relief > 0.5 ? length(offset - vec2(0.28, 0.28 * gridKind.w)) + 0.04 : nowhere;
    vec3 badgeColour = badge < propertyDot ? selectionColour : vec3(1.0);
    badge = min(badge, propertyDot);
    colour = paintOver(colour, vec3(0.08), within(badge, 0.15, pixel));
    colour = paintOver(colour, badgeColour, within(badge, 0.11, pixel));

    // Each range has its own lane for its outline and, when there are several, its own corner for a dot.
    float lane = max(0.06 - 0.015 * overlay.y, 1.4 * pixel);
    vec4 inset = vec4(0.0, 1.0, 2.0, 3.0) * lane * overlay.y;
#ifdef OVERLAY
    vec4 pastLane = toRange - inset - lane;
    float pastLine = min(min(min(pastLane.x, pastLane.y), min(pastLane.z, pastLane.w)), min(toSide.z, toSide.w) - outline);
    colour = paintOver(colour, vec3(0.0), 0.75 * within(pastLine, 1.2 * pixel, pixel));
#endif
    vec4 ink = clamp((0.5 * lane - abs(toRange - inset - 0.5 * lane)) / pixel + 0.5, 0.0, 1.0);
    vec4 corner = vec4(equal(ivec4(0, 1, 2, 3), ivec4((offset.x > 0.0 ? 1 : 0) + (offset.y > 0.0 ? 2 : 0))));
    vec4 dots = corner * member * overlay.y * detail;
    float fromDot = length(abs(offset) - 0.11);
    colour = paintOver(colour, vec3(0.08), 0.7 * dot(dots, vec4(1.0)) * within(fromDot, 0.095, pixel));
    vec4 drawn = rangeColours * max(ink, dots * within(fromDot, 0.07, pixel));
    colour = paintOver(colour, drawn.rgb / max(drawn.a, 1e-4), min(drawn.a, 1.0));

    colour = paintOver(colour, selectionColour, within(toSide.w, outline, pixel));
#elif defined(OVERLAY)
    colour = paintOver(colour, vec3(0.0), 0.75 * within(toSide.z - outline, 1.2 * pixel, pixel));
#endif
    colour = paintOver(colour, vec3(1.0), within(toSide.z, outline, pixel));
#ifndef OVERLAY
    colour.a = 1.0;
#endif
    FRAGCOLOR = colour * solidity;
}
