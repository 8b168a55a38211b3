#nullable enable
using System;

namespace Escarp.Runtime
{
    /// <summary>The values of escarp_status.</summary>
    public enum EscarpStatus { Ok, InvalidArgument, InvalidExport, UnknownId, NoTile, BufferTooSmall, OutOfMemory, File, Internal }

    /// <summary>A call into the runtime failed, and left the level unchanged.</summary>
    public sealed class EscarpException : Exception
    {
        internal EscarpException(EscarpStatus status, string message) : base(message) => Status = status;

        public EscarpStatus Status { get; }
    }
}
