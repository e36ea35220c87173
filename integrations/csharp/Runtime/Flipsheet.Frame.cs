#nullable enable
using System;
using System.Collections.Generic;

namespace Flipsheet
{
    /// <summary>A position or a distance in pixels, with y running down.</summary>
    public readonly struct Pixels
    {
        public Pixels(double x, double y) => (X, Y) = (x, y);

        public double X { get; }
        public double Y { get; }

        internal bool IsZero => X == 0 && Y == 0;

        public static Pixels operator +(Pixels a, Pixels b) => new(a.X + b.X, a.Y + b.Y);

        public static Pixels operator -(Pixels a, Pixels b) => new(a.X - b.X, a.Y - b.Y);

        public static Pixels operator *(Pixels a, double factor) => new(a.X * factor, a.Y * factor);

        internal Pixels MirroredIf(bool mirrored) => mirrored ? new Pixels(0 - X, Y) : this;
    }

    /// <summary>In pixels from the character's position, with the frame's offset and flips applied.</summary>
    public sealed class Box
    {
        internal Box(IReadOnlyDictionary<string, string> data) => Data = data;

        public string Name { get; internal set; } = "";
        public string Kind { get; internal set; } = "";
        public int X { get; internal set; }
        public int Y { get; internal set; }
        public int W { get; internal set; }
        public int H { get; internal set; }
        public IReadOnlyDictionary<string, string> Data { get; }

        /// <summary>A value as a number in any locale, or <c>otherwise</c> if it is missing or is none.</summary>
        public double Number(string key, double otherwise = 0) =>
            Data.TryGetValue(key, out string? text) ? JsonDecoder.Decimal(text.Trim(' ')) ?? otherwise : otherwise;

        internal BoxBounds Bounds(bool mirrored, Pixels at) => new(at.X + (mirrored ? -X - W : X), at.Y + Y, W, H);
    }

    public sealed class Point
    {
        internal Point(string name, int x, int y, double angle, bool behind) =>
            (Name, X, Y, Angle, Behind) = (name, x, y, angle, behind);

        public string Name { get; }
        public int X { get; }
        public int Y { get; }
        /// <summary>Degrees clockwise, by which what it holds is turned.</summary>
        public double Angle { get; }
        /// <summary>Whether what it holds is drawn before the frame.</summary>
        public bool Behind { get; }
    }

    /// <summary>The part of a span that lies in one frame: in ticks from the frame's start, before speed.</summary>
    public sealed class SpanPiece
    {
        internal SpanPiece(string name, long from, long to) => (Name, From, To) = (name, from, to);

        public string Name { get; }
        public long From { get; }
        public long To { get; }
    }

    public sealed class Frame
    {
        internal Frame() { }

        public int Image { get; internal set; }
        public int X { get; internal set; }
        public int Y { get; internal set; }
        public int W { get; internal set; }
        public int H { get; internal set; }

        /// <summary>Where the rectangle's corner is drawn, from the character's position.</summary>
        public double Left { get; internal set; }
        public double Top { get; internal set; }
        public bool FlipX { get; internal set; }
        public bool FlipY { get; internal set; }

        /// <summary>In ticks.</summary>
        public long Duration { get; internal set; }
        public IReadOnlyList<Box> Boxes { get; internal set; } = Array.Empty<Box>();
        public IReadOnlyList<Point> Points { get; internal set; } = Array.Empty<Point>();
        public IReadOnlyList<string> Events { get; internal set; } = Array.Empty<string>();
        public IReadOnlyList<SpanPiece> Spans { get; internal set; } = Array.Empty<SpanPiece>();
        public Pixels Motion { get; internal set; }

        public Box? FindBox(string name)
        {
            for (int index = 0; index < Boxes.Count; index++)
                if (Boxes[index].Name == name) return Boxes[index];
            return null;
        }

        public Point? FindPoint(string name)
        {
            for (int index = 0; index < Points.Count; index++)
                if (Points[index].Name == name) return Points[index];
            return null;
        }
    }
}
