// A C# program of version 1. Every later release must still build and pass it, so it is never edited.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Sightline;

/// The floor of the conformance yard, and nothing else.
class Floor : IWorld {
    public bool Throws;

    public bool Sweep(Query query, ref Hit hit) {
        if (Throws) {
            throw new InvalidOperationException("physics is asleep");
        }
        double side = query.From.Y < 0 ? -1 : 1;
        double start = query.From.Y * side - query.Radius;
        double end = query.To.Y * side - query.Radius;
        double length = Game.Distance(query.From, query.To);
        hit = new Hit { Distance = Math.Max(start, 0) / (start - end) * length, Normal = new Vec3(0, side, 0),
                        Tags = StandardTags.Ground };
        return query.Sees(StandardTags.Ground) && end < 0 && end < start;
    }

    public bool PushOut(Query query, ref Hit hit) {
        double side = query.From.Y < 0 ? -1 : 1;
        hit = new Hit { Distance = query.Radius - query.From.Y * side, Normal = new Vec3(0, side, 0),
                        Tags = StandardTags.Ground };
        return query.Sees(StandardTags.Ground) && hit.Distance > 0;
    }
}

static class Game {
    static int failures;
    static Rig rig;

    public static double Distance(Vec3 a, Vec3 b) {
        return Math.Sqrt(Math.Pow(a.X - b.X, 2) + Math.Pow(a.Y - b.Y, 2) + Math.Pow(a.Z - b.Z, 2));
    }

    static void Expect(bool holds, string what) {
        if (!holds) {
            Console.Error.WriteLine("failed: " + what);
            ++failures;
        }
    }

    static string Thrown<T>(Action act)
        where T : Exception {
        try {
            act();
        } catch (T exception) {
            return exception.Message;
        }
        return "";
    }

    static void RigsAreReadOrRefused() {
        Expect(rig.Warnings.Count == 0 && rig.Shots[1] == "café" && rig.Zones[0] == "terrace", "names");
        Expect(rig.Flags.Contains("dialogue") && rig.Anchors[0] == "lift" && rig.Tags.Contains("glass"), "more names");
        Expect(rig.Tag("water") == 8 && rig.Tag("nothing") == 0, "tags");
        string wrong = "{\"format\": \"sightline-rig\", \"version\": 1, \"default_shot\": \"é\"}";
        Expect(Thrown<SightlineException>(() => new Rig(wrong)).StartsWith("default_shot: "), "a faulty rig");
    }

    static void AWalkIsFilmed(Director director) {
        var input = new CameraInput { Dt = 1.0 / 60 };
        Frame frame = director.Update(input, new Floor());
        Expect(Distance(frame.Position, new Vec3(0, 3.5, Math.Sqrt(12))) < 1e-6, "4 m back at 30 degrees");
        Expect(frame.Shot == "follow" && frame.From == null && frame.Error == null && frame.Cut, "the first frame");
        var matrix = new double[16];
        frame.GetProjection(matrix);
        Expect(Math.Abs(matrix[5] - Math.Sqrt(3)) < 1e-9, "a 60 degree lens");

        input.Position = new Vec3(20, 0, 0);
        input.Teleport = true;
        frame = director.Update(input, null);
        var events = new List<CameraEvent>();
        var requests = new List<Request>();
        var signals = new List<NamedValue>();
        director.GetEvents(events);
        director.GetRequests(requests);
        director.GetSignals(signals);
        Expect(frame.Shot == "café" && Distance(frame.Position, new Vec3(24, 3, 4)) < 1e-9, "the zone's camera");
        Expect(events[0].Kind == EventKind.ZoneEntered && events[0].Name == "terrace", "events");
        Expect(requests[0].Origin == "terrace" && requests[1].Verdict == Verdict.Fallback, "requests");
        Expect(signals[0].Name == "blur" && signals[0].Value == 0.5, "signals");

        input.Shots.Add("on the lift");
        input.Anchors.Add(new AnchorPose { Name = "lift", Position = new Vec3(0, 10, -30), Rotation = Quat.Identity });
        director.SetRig(rig);
        frame = new Director(director).Update(input, null);
        Expect(frame.Shot == "on the lift" && Distance(frame.Position, new Vec3(2, 12, -30)) < 1e-9, "an anchor");
        input.Dt = double.NaN;
        Expect(director.Update(input, null).Error.Contains("dt"), "input that is not finite");
    }

    static void AViewIsSavedAndLogged(Director director) {
        var input = new CameraInput { Dt = 0.5, State = SubjectState.Swim, InvertY = true, CanCover = false };
        director.View = new View { Yaw = 90 };
        Expect(director.Update(input, null).Position.X > 3 && director.View.Yaw == 90, "a saved view");
        input.Flags.Add(new string('é', 900));
        input.Impulses.Add(new Impulse(new Vec3(1, 2, 3)));
        input.Stick = new Vec2(0.25, 0.75);
        input.OriginShift = new Vec3(4, 5, 6);
        input.SteerButton = true;
        string line = director.FeedLine(input, director.View).Replace(".0", "").Replace(" ", "");
        foreach (string part in new[] { "\"swim\"", "\"stick\":[0.25,0.75]", "\"origin_shift\":[4,5,6]", "[\"steer\"]",
                                        "\"invert_y\":true", "\"can_cover\":false", "\"size\":0.15", "\"yaw\":90" }) {
            Expect(line.Contains(part) && line.Contains(input.Flags[0]), part + " in a feed");
        }
    }

    static void AWorldIsCheckedAndMayThrow(Director director) {
        int faults = Conformance.Check(new Floor()).Count;
        Expect(faults > 0 && faults < Conformance.Check(null).Count, "a floor is better than nothing, but not enough");
        Expect(Conformance.Yard().Exists(triangle => triangle.Tags == StandardTags.Ground), "the yard");
        var input = new CameraInput();
        Action update = () => director.Update(input, new Floor { Throws = true });
        Expect(Thrown<InvalidOperationException>(update) == "physics is asleep", "the world's exception");
        Expect(director.Update(input, new Floor()).Error == null, "the update after it");
        director.Dispose();
        Expect(Thrown<ObjectDisposedException>(update) != "", "a disposed director");
    }

    static void AFrameMakesNoGarbage(Director director) {
        var input = new CameraInput { Dt = 1.0 / 60 };
        var world = new Floor();
        var events = new List<CameraEvent>();
        var zones = new List<string>();
        var values = new List<NamedValue>();
        var targets = new List<Target>();
        var requests = new List<Request>();
        var probes = new List<Probe>();
        var matrix = new double[16];
        director.RecordProbes(true);
        input.Targets.Add(new Target { Id = 1L << 40, Position = new Vec3(0, 1, -5) });
        input.Anchors.Add(new AnchorPose("lift", new Vec3()));
        input.DisabledZones.Add("cellar");
        Action lap = () => {
            for (int step = 0; step < 600; ++step) {
                input.Position = Axes.PointFromEngine(GameEngine.Unity, new Vec3(-Math.Abs(300 - step) / 14.0, 0, 0));
                input.Reset = step == 0;
                input.Flags.Clear();
                if (step > 450 && step < 500) {
                    input.Flags.Add("dialogue");
                }
                director.Update(input, world).GetProjection(matrix);
                director.GetEvents(events);
                director.GetZones(zones);
                director.GetSignals(values);
                director.GetScores(values);
                director.GetNearTargets(targets);
                director.GetRequests(requests);
                director.GetProbes(probes);
            }
        };
        lap();
        long before = GC.GetAllocatedBytesForCurrentThread();
        lap();
        long after = GC.GetAllocatedBytesForCurrentThread();
        Expect(after == before, (after - before) + " bytes of garbage");
        GC.KeepAlive(new byte[100]);
        Expect(GC.GetAllocatedBytesForCurrentThread() > after, "garbage is counted");
        Expect(zones.SequenceEqual(new[] { "terrace" }) && probes.Capacity > 0 && targets.Capacity > 0, "reports");
    }

    static void AxesAreConverted() {
        Vec3 point = Axes.PointToEngine(GameEngine.Unreal, new Vec3(1, 2, 3));
        Expect(Distance(point, new Vec3(100, 300, 200)) == 0 && Axes.UnitsPerMetre(GameEngine.Unreal) == 100, "Unreal");
        Expect(Math.Abs(Axes.RotationToEngine(GameEngine.Unity, Quat.Identity).Y) == 1, "Unity");
    }

    static int Main(string[] arguments) {
        rig = new Rig(File.ReadAllBytes(arguments[0]));
        RigsAreReadOrRefused();
        AWalkIsFilmed(new Director(rig));
        AViewIsSavedAndLogged(new Director(rig));
        AWorldIsCheckedAndMayThrow(new Director());
        AFrameMakesNoGarbage(new Director(rig));
        AxesAreConverted();
        return failures == 0 ? 0 : 1;
    }
}
