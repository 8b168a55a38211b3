#nullable enable
using System;
using System.Collections.Generic;
using static Escarp.Runtime.NativeMethods;

namespace Escarp.Runtime
{
    /// <summary>Caches the interned strings of one level in both directions, so that a known id converts without allocating.</summary>
    internal sealed class StringTable
    {
        readonly LevelHandle level;
        readonly Dictionary<string, int> idsByString = new();
        readonly Dictionary<int, string> stringsById = new();

        public StringTable(LevelHandle level) => this.level = level;

        /// <summary>0 for null.</summary>
        public int Intern(string? text)
        {
            if (text == null)
                return 0;
            if (!idsByString.TryGetValue(text, out int id))
            {
                id = escarp_intern_string(level, EncodeString(text));
                ThrowOnError(id < 0 ? EscarpStatus.InvalidArgument : EscarpStatus.Ok);
                idsByString[text] = id;
            }
            return id;
        }

        public string GetString(int id)
        {
            if (!stringsById.TryGetValue(id, out string? text))
            {
                IntPtr pointer = escarp_get_string(level, id);
                ThrowOnError(pointer == IntPtr.Zero ? EscarpStatus.UnknownId : EscarpStatus.Ok);
                stringsById[id] = text = DecodeString(pointer);
            }
            return text;
        }

        public string? GetStringOrNull(int id) => id == 0 ? null : GetString(id);
    }
}
