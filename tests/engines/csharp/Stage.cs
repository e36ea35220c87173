// Does the steps of playback cases in the C# player, and says what it saw. driven_cases.js judges it.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json.Nodes;
using Flipsheet;
using Seen = System.Collections.Generic.Dictionary<string, object>;

internal sealed class Stage
{
    private const double Milli = Ticks.PerSecond / 1000;
    private static readonly string[] Spans = { "cancel", "invulnerable" };
    private static readonly string[] Facings =
        { "", "right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right" };

    private readonly Player player;
    private readonly HitLog log = new();
    private Player target;
    private Pixels at, targetAt;

    private Stage(Animations set) => (player, target) = (new Player(set), new Player(set));

    public static object Drive(JsonNode job)
    {
        Animations set;
        try
        {
            set = GameJson.Parse((string)job["text"]);
        }
        catch (InvalidDataException fault)
        {
            return new { error = fault.Message };
        }
        var file = new
        {
            warnings = set.Warnings.Count,
            clips = set.Clips.Select(clip => clip.Name),
            game_rate = set.GameRate,
            sounds = set.Sounds,
            images = set.Images.Select(image => image.Path),
            color_keys = set.Images.FirstOrDefault()?.ColorKeys,
        };
        return new { file, steps = job["steps"].AsArray().Select(new Stage(set).Perform).ToList() };
    }

    private static object[] Row(params object[] cells) => cells;

    private static Pixels PairOf(JsonNode pair) => new((double)pair[0], (double)pair[1]);

    private static bool Play(Player player, string name, JsonNode step) =>
        step["direction"] is JsonNode way ? player.Play(name, PairOf(way).X, PairOf(way).Y)
        : step["facing"] is JsonNode facing ? player.Play(name, (Facing)Array.IndexOf(Facings, (string)facing))
        : player.Play(name);

    private static bool Command(Player player, JsonNode step)
    {
        player.FacesLeft = (bool?)step["face_left"] ?? player.FacesLeft;
        bool found = step["play"] is JsonNode name && Play(player, (string)name, step);
        if (step["restart"] != null) player.Restart();
        if (step["seek"] is JsonNode millis) player.Seek((double)millis / 1000);
        return found;
    }

    private Seen Perform(JsonNode step)
    {
        var seen = new Seen();
        if (step["reload"] is JsonNode text)
        {
            Animations fresh = GameJson.Parse((string)text);
            target.MoveTo(fresh);
            seen["found"] = player.MoveTo(fresh);
        }
        if (step["target"] is JsonNode orders)
        {
            (target, targetAt) = (new Player(player.Animations), PairOf(orders["at"]));
            Command(target, orders);
        }
        bool found = Command(player, step);
        if (step["play"] != null) seen["found"] = found;
        if (step["advance"] != null) Advance(step, seen);
        (seen["clip"], seen["facing"]) = (player.Clip?.Name ?? "", Facings[(int)player.Facing]);
        (seen["frame"], seen["time"]) = (player.FrameIndex, player.TimeInTicks / Milli);
        (seen["finished"], seen["spans"]) = (player.Finished, Spans.Where(player.InSpan).ToList());
        seen["touching"] = player.Pose?.FindHit(at, target.Pose, targetAt)?.Name ?? "";
        LookAtPose(seen);
        return seen;
    }

    private void Advance(JsonNode step, Seen seen)
    {
        List<object> frames = new(), changed = new(), events = new(), passed = new();
        var (start, met, hits) = (at, new SortedSet<string>(), new List<Hit>());
        void OnEvent(string name)
        {
            events.Add(name);
            if ((string)step["on"]?["event"] == name) Command(player, step["on"]);
        }
        for (int left = (int?)step["times"] ?? 1; left > 0; left--)
        {
            Sweep sweep = player.Advance((double)step["advance"] / 1000, step["silent"] == null ? OnEvent : null);
            at += sweep.Motion;
            frames.Add(player.FrameIndex);
            changed.Add(sweep.Changed);
            sweep.FindHits(at, target.Pose, targetAt, log, hits);
            if (!(bool)step["list_frames"]) continue;
            met.UnionWith(Spans.Where(sweep.MetSpan));
            foreach (PassedFrame it in sweep)
                passed.Add(Row(it.Clip.Name, it.FrameIndex, it.From / Milli, it.To / Milli, it.Began, it.Shows));
        }
        (seen["frames"], seen["changed"], seen["events"], seen["passed"]) = (frames, changed, events, passed);
        (seen["met"], seen["motion"]) = (met, Row(at.X - start.X, at.Y - start.Y));
        seen["hits"] = hits.Select(it => Row(it.Clip.Name, it.Box.Name, it.Hurt.Name, it.After * 1000, it.Mirrored));
    }

    private void LookAtPose(Seen seen)
    {
        seen["picture"] = seen["boxes"] = seen["points"] = seen["held"] = seen["values"] = seen["numbers"] = Row();
        seen["looks_left"] = player.Pose?.LooksLeft ?? false;
        if (player.Pose is not FramePose pose) return;
        Frame frame = pose.Frame;
        seen["picture"] =
            Row(frame.Image, frame.X, frame.Y, frame.W, frame.H, pose.Left, pose.Top, pose.FlipX, pose.FlipY);
        seen["boxes"] = from box in frame.Boxes
                        let bounds = pose.Bounds(box)
                        select Row(box.Name, box.Kind, bounds.X, bounds.Y, bounds.W, bounds.H);
        seen["points"] = frame.Points.Select(point => Row(point.Name, pose.At(point).X, pose.At(point).Y));
        seen["held"] = frame.Points.Select(point => Row(point.Name, pose.Angle(point), point.Behind));
        if (frame.Boxes.FirstOrDefault() is not Box first) return;
        seen["values"] = first.Data;
        seen["numbers"] = first.Data.Keys.ToDictionary(key => key, key => first.Number(key, -1));
    }
}
