#nullable enable
using System;

namespace Flipsheet
{
    /// <summary>A box at its place, in pixels with y running down.</summary>
    public readonly struct BoxBounds
    {
        public BoxBounds(double x, double y, int w, int h) => (X, Y, W, H) = (x, y, w, h);

        public double X { get; }
        public double Y { get; }
        public int W { get; }
        public int H { get; }

        /// <summary>Boxes that only touch do not overlap.</summary>
        public bool Overlaps(BoxBounds other) => FirstOverlap(default, other) != null;

        /// <summary>The share of a straight way at which this first overlaps a still box.</summary>
        internal double? FirstOverlap(Pixels way, BoxBounds still)
        {
            if (W <= 0 || H <= 0 || still.W <= 0 || still.H <= 0) return null;
            var across = Crossing(still.X - W - X, still.X + still.W - X, way.X);
            var down = Crossing(still.Y - H - Y, still.Y + still.H - Y, way.Y);
            double enters = Math.Max(across.Enters, down.Enters), leaves = Math.Min(across.Leaves, down.Leaves);
            return enters < Math.Min(leaves, 1) && leaves > 0 ? Math.Max(enters, 0) : null;
        }

        private static (double Enters, double Leaves) Crossing(double least, double most, double by) =>
            by != 0 ? (Math.Min(least / by, most / by), Math.Max(least / by, most / by))
            : (least < 0 && most > 0 ? double.NegativeInfinity : double.PositiveInfinity, double.PositiveInfinity);
    }

    /// <summary>What a player shows at one moment, mirrored if it was told to face left.</summary>
    public readonly struct FramePose
    {
        private readonly long time;

        internal FramePose(Clip clip, Frame frame, long time, bool mirrored) =>
            (Clip, Frame, this.time, Mirrored) = (clip, frame, time, mirrored);

        public Clip Clip { get; }
        public Frame Frame { get; }
        public bool Mirrored { get; }
        public double Left => Mirrored ? -Frame.Left - Frame.W : Frame.Left;
        public double Top => Frame.Top;
        public bool FlipX => Frame.FlipX != Mirrored;
        public bool FlipY => Frame.FlipY;

        /// <summary>If so, what a point holds is mirrored before it is turned.</summary>
        public bool LooksLeft => Clip.Facing switch
        {
            Facing.None or Facing.Up or Facing.Down => FlipX,
            Facing.Left or Facing.UpLeft or Facing.DownLeft => true,
            _ => Mirrored,
        };

        public BoxBounds Bounds(Box box, Pixels at = default) => box.Bounds(Mirrored, at);

        public Pixels At(Point point) => new Pixels(point.X, point.Y).MirroredIf(Mirrored);

        public double Angle(Point point) => Mirrored ? 0 - point.Angle : point.Angle;

        /// <summary>A span holds up to, but not at, its end. None holds once the clip has finished.</summary>
        public bool InSpan(string name)
        {
            for (int index = 0; index < Frame.Spans.Count && time < Clip.Schedule.Length; index++)
            {
                if (Frame.Spans[index].Name != name) continue;
                long number = Clip.Schedule.StepAt(time);
                if (number >= Clip.Schedule.StepCount) return true; // a still
                var (from, to) = Clip.Played(number, Frame.Spans[index]);
                if (time >= from && time < to) return true;
            }
            return false;
        }

        /// <summary>The first hit box that meets one of the target's hurt boxes now.</summary>
        public Box? FindHit(
            Pixels at, FramePose? target, Pixels targetAt, string kind = "hit", string targetKind = "hurt")
        {
            if (target is not FramePose other) return null;
            for (int index = 0; index < Frame.Boxes.Count; index++)
            {
                Box box = Frame.Boxes[index];
                if (box.Kind == kind && other.FirstMet(Bounds(box, at), default, targetAt, targetKind) != null)
                    return box;
            }
            return null;
        }

        /// <summary>Its first box of a kind that a moving box meets, and at what share of the way.</summary>
        internal (Box Box, double Share)? FirstMet(BoxBounds moving, Pixels way, Pixels at, string kind)
        {
            for (int index = 0; index < Frame.Boxes.Count; index++)
            {
                Box box = Frame.Boxes[index];
                if (box.Kind == kind && moving.FirstOverlap(way, Bounds(box, at)) is double share) return (box, share);
            }
            return null;
        }
    }
}
