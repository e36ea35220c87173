#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Text;
using System.Text.RegularExpressions;

namespace Flipsheet
{
    /// <summary>Reads game JSON. An InvalidDataException names the file, the place in it and the cause.</summary>
    public static class GameJson
    {
        private const string Format = "flipsheet-animations";
        private const int MaxBytes = 256 << 20, MaxCount = 1_000_000_000, MaxPixels = JsonFields.MaxPixels;

        private static readonly string[] Modes = { "loop", "once", "oscillate" };
        private static readonly string[] Facings =
            { "", "right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right" };
        private static readonly string[] Compass =
            { "", "east", "south_east", "south", "south_west", "west", "north_west", "north", "north_east" };

        public static Animations Load(string path)
        {
            if (new FileInfo(path).Length > MaxBytes)
                throw new InvalidDataException($"{path}: it is over the limit of 256 MB");
            try
            {
                return Parse(File.ReadAllText(path, new UTF8Encoding(false, throwOnInvalidBytes: true)), path);
            }
            catch (DecoderFallbackException fault)
            {
                throw new InvalidDataException($"{path}: it is not UTF-8; export it again", fault);
            }
        }

        /// <summary>Comments and unknown keys are passed over. The name is for messages.</summary>
        public static Animations Parse(string text, string? name = null)
        {
            try
            {
                return ReadAnimations(new JsonFields(JsonDecoder.Decode(text), ""));
            }
            catch (InvalidDataException fault) when (name != null)
            {
                throw new InvalidDataException($"{name}: {fault.Message}");
            }
        }

        /// <summary>Where an image or a sound of an export lies.</summary>
        public static string Beside(string export, string path) =>
            Path.Combine(Path.GetDirectoryName(export) ?? "", path);

        private static Animations ReadAnimations(JsonFields fields)
        {
            string format = fields.Text("format", Format);
            if (format != Format) throw fields.Complaint($"its format is \"{format}\"; export it as game JSON");
            int version = fields.Whole("version", 1, int.MaxValue, 1);
            if (version > 1) throw fields.Complaint($"it is version {version}, and this runtime reads version 1");
            List<SheetImage> images = fields.Objects("images", "image", ReadImage, required: true);
            List<Clip> clips = fields.Objects("clips", "clip", clip => ReadClip(clip, images.Count), required: true);
            var sounds = fields.Table("sounds", "an object of paths", path => path as string);
            return new Animations(images, clips, sounds, fields.Whole("game_rate", 1, 1000, 60));
        }

        private static SheetImage ReadImage(JsonFields fields) =>
            new(fields.Text("path"), fields.Texts("color_keys").ConvertAll(key =>
                Regex.IsMatch(key, @"\A#?[0-9a-fA-F]{6}\z")
                    ? Convert.ToInt32(key.TrimStart('#'), 16)
                    : throw fields.Rejection("color_keys", "colours like \"#ff00ff\"")));

        private static Clip ReadClip(JsonFields fields, int imageCount)
        {
            string name = fields.Text("name"), direction = fields.Text("facing", "");
            int mode = Array.IndexOf(Modes, fields.Text("mode", "loop"));
            if (mode < 0) throw fields.Rejection("mode", "loop, once or oscillate");
            int facing = Math.Max(Array.IndexOf(Facings, direction), Array.IndexOf(Compass, direction));
            if (facing < 0) throw fields.Rejection("facing", "a direction such as left or up_right");
            List<Frame> frames = fields.Objects("frames", "frame", each => ReadFrame(each, imageCount), required: true);
            return new Clip(frames, (ClipMode)mode, fields.Flag("reverse"), fields.Whole("passes", 0, MaxCount, 0),
                fields.Whole("loop_start", 0, MaxCount, 0), fields.Number("speed", 0.001, 1000, 1))
            {
                Name = name,
                Next = fields.Text("next", ""),
                State = fields.Text("state", ""),
                Facing = (Facing)facing,
            };
        }

        private static Frame ReadFrame(JsonFields fields, int imageCount)
        {
            var frame = new Frame
            {
                Image = fields.Whole("image", 0, MaxPixels, 0),
                X = fields.Whole("x", 0, MaxPixels),
                Y = fields.Whole("y", 0, MaxPixels),
                W = fields.Whole("w", 1, MaxPixels),
                H = fields.Whole("h", 1, MaxPixels),
                FlipX = fields.Flag("flip_x"),
                FlipY = fields.Flag("flip_y"),
                Duration = fields.Time("duration_ms"),
                Boxes = fields.Objects("boxes", "box", ReadBox),
                Points = fields.Objects("points", "point", ReadPoint),
                Events = fields.Texts("events"),
                Motion = fields.Pair("motion"),
            };
            if (frame.Image >= imageCount) throw fields.Complaint($"there is no image {frame.Image}");
            Pixels origin = fields.Pair("origin", new Pixels(frame.W / 2.0, frame.H)), offset = fields.Pair("offset");
            frame.Left = Ticks.Round(offset.X) - (frame.FlipX ? frame.W - origin.X : origin.X);
            frame.Top = Ticks.Round(offset.Y) - (frame.FlipY ? frame.H - origin.Y : origin.Y);
            frame.Spans = fields.Objects("spans", "span", piece => ReadSpanPiece(piece, frame.Duration));
            return frame;
        }

        private static Box ReadBox(JsonFields fields) =>
            new(fields.Table("data", "an object of texts", Spelled))
            {
                Name = fields.Text("name", ""),
                Kind = fields.Text("kind", "hit"),
                X = fields.Coordinate("x"),
                Y = fields.Coordinate("y"),
                W = fields.Coordinate("w"),
                H = fields.Coordinate("h"),
            };

        private static string? Spelled(object? value) => value switch
        {
            null => "null",
            bool flag => flag ? "true" : "false",
            double number => number.ToString("R", CultureInfo.InvariantCulture),
            _ => value as string,
        };

        private static Point ReadPoint(JsonFields fields) =>
            new(fields.Text("name", ""), fields.Coordinate("x"), fields.Coordinate("y"),
                fields.Number("angle", -360, 360, 0), fields.Flag("behind"));

        private static SpanPiece ReadSpanPiece(JsonFields fields, long duration)
        {
            long from = fields.Time("from_ms", 0), to = fields.Time("to_ms", Math.Max(duration, from));
            if (to < from) throw fields.Rejection("to_ms", "at least \"from_ms\"");
            return new SpanPiece(fields.Text("name"), Math.Min(from, duration), Math.Min(to, duration));
        }
    }
}
