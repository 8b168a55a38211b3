#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using static Escarp.Runtime.NativeMethods;

namespace Escarp.Runtime
{
    /// <summary>The value of a property that refers to an entity.</summary>
    public readonly struct EntityReference
    {
        public EntityReference(IdKind kind, string id) => (Kind, Id) = (kind, id);

        public IdKind Kind { get; }
        public string Id { get; }
    }

    /// <summary>The value of a colour property.</summary>
    public readonly struct RgbColour
    {
        /// <param name="rgb">0xRRGGBB.</param>
        public RgbColour(int rgb) => Rgb = rgb;

        public int Rgb { get; }
        public byte Red => (byte)(Rgb >> 16 & 0xFF);
        public byte Green => (byte)(Rgb >> 8 & 0xFF);
        public byte Blue => (byte)(Rgb & 0xFF);
    }

    public sealed partial class RuntimeLevel
    {
        NativeProperty[] propertyBuffer = new NativeProperty[32];

        /// <summary>
        /// A property of anything that has an id, or of the level, whose id is null. It is a bool, long, double, string,
        /// RgbColour, TilePosition or EntityReference, an object?[] of those, or null for an unset position or reference.
        /// </summary>
        public object? GetProperty(IdKind kind, string? id, string name)
        {
            if (string.IsNullOrEmpty(name))
                throw new ArgumentException("name is empty. To read every property, call GetProperties.", nameof(name));
            ReadProperties(new NativeOwner { Kind = kind, Id = strings.Intern(id) }, strings.Intern(name));
            int index = 0;
            return DecodeValue(ref index);
        }

        /// <summary>As GetProperty, with numbers converted: GetProperty&lt;int&gt;(IdKind.Unit, "hero", "health").</summary>
        public T GetProperty<T>(IdKind kind, string? id, string name) => GetProperty(kind, id, name) switch
        {
            T value => value,
            IConvertible value => (T)value.ToType(typeof(T), CultureInfo.InvariantCulture),
            null when default(T) == null => default!,
            var value => throw new InvalidCastException($"Property '{name}' is {value?.GetType().Name ?? "unset"}; expected {typeof(T).Name}."),
        };

        /// <summary>Every property by name, with defaults resolved.</summary>
        public Dictionary<string, object?> GetProperties(IdKind kind, string? id = null) =>
            GetProperties(new NativeOwner { Kind = kind, Id = strings.Intern(id) });

        /// <summary>The properties of a tile, including those of its terrain.</summary>
        public Dictionary<string, object?> GetProperties(TilePosition position) => GetProperties(new NativeOwner { Kind = IdKind.Tile, Position = position });

        /// <summary>Sets an existing property of an entity: SetProperty(IdKind.Entity, "gate", "open", true). A list is any IEnumerable.</summary>
        public void SetProperty(IdKind kind, string id, string name, object? value)
        {
            var elements = new List<NativeProperty> { default };
            NativeProperty first;
            if (value is IEnumerable items and not string)
            {
                foreach (object? item in items)
                    elements.Add(EncodeValue(item));
                first = new NativeProperty { Type = NativeValueType.List, Integer = elements.Count - 1 };
            }
            else
            {
                first = EncodeValue(value);
            }
            first.Name = strings.Intern(name);
            elements[0] = first;
            ThrowOnError(escarp_set_property(handle, kind, strings.Intern(id), elements.ToArray(), elements.Count));
        }

        Dictionary<string, object?> GetProperties(in NativeOwner owner)
        {
            var properties = new Dictionary<string, object?>();
            for (int index = 0, count = ReadProperties(owner, 0); index < count;)
                properties[strings.GetString(propertyBuffer[index].Name)] = DecodeValue(ref index);
            return properties;
        }

        int ReadProperties(in NativeOwner owner, int name)
        {
            int count;
            while (GrowBuffer(escarp_get_properties(handle, owner, name, propertyBuffer, propertyBuffer.Length, out count), ref propertyBuffer, count)) { }
            return count;
        }

        /// <summary>Advances `index` past the value in propertyBuffer, and past its items if it is a list.</summary>
        object? DecodeValue(ref int index)
        {
            NativeProperty value = propertyBuffer[index++];
            if (value.Type == NativeValueType.List)
            {
                var items = new object?[value.Integer];
                for (int itemIndex = 0; itemIndex < items.Length; itemIndex++)
                    items[itemIndex] = DecodeValue(ref index);
                return items;
            }
            return value.Type switch
            {
                NativeValueType.Boolean => value.Integer != 0,
                NativeValueType.Integer => value.Integer,
                NativeValueType.Number => value.Number,
                NativeValueType.Text => strings.GetString(value.Text),
                NativeValueType.Colour => new RgbColour((int)value.Integer),
                NativeValueType.Position => value.Position,
                NativeValueType.Reference => new EntityReference((IdKind)value.Integer, strings.GetString(value.Text)),
                _ => null,
            };
        }

        NativeProperty EncodeValue(object? value) => value switch
        {
            null => default,
            bool boolean => new() { Type = NativeValueType.Boolean, Integer = boolean ? 1 : 0 },
            sbyte or byte or short or ushort or int or uint or long => new() { Type = NativeValueType.Integer, Integer = Convert.ToInt64(value, null) },
            float or double or decimal => new() { Type = NativeValueType.Number, Number = Convert.ToDouble(value, null) },
            string text => new() { Type = NativeValueType.Text, Text = strings.Intern(text) },
            RgbColour colour => new() { Type = NativeValueType.Colour, Integer = colour.Rgb },
            TilePosition position => new() { Type = NativeValueType.Position, Position = position },
            EntityReference reference => new() { Type = NativeValueType.Reference, Integer = (int)reference.Kind, Text = strings.Intern(reference.Id) },
            _ => throw new ArgumentException($"A property cannot hold a {value.GetType().Name}.", nameof(value)),
        };
    }
}
