// ArtCheck FILE prints the art that the loader finds on each tile of a level, and the sprites.

using System;
using System.IO;
using Escarp;

static class ArtCheck
{
    static void Main(string[] arguments)
    {
        Level level = Level.Parse(File.ReadAllText(arguments[0]));
        foreach (LevelArtLayer layer in level.art.layers)
            foreach (Tile tile in level.Tiles())
            {
                LevelArtTile art = level.art.GetTile(layer, tile.place);
                if (art != null)
                    Console.WriteLine($"{layer.kind} {tile.place.x},{tile.place.y}: {level.art.assets[art.asset]} " +
                                      $"{art.x},{art.y} flipX={art.flipX} rotation={art.rotation}");
            }
        foreach (LevelSprite sprite in level.art.sprites)
            Console.WriteLine($"{sprite.kind} {sprite.id}: tile {level.art.FindSprite(sprite.kind, sprite.id).tile}");
    }
}
