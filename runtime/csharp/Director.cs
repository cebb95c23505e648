using System;
using System.Collections.Generic;
using System.Text;

#if NET || UNITY_2020_2_OR_NEWER
#nullable disable
#endif

namespace Sightline {

/// Where the player has put the camera.
public struct View {
    public double Yaw;
    public double PitchOffset;
    public double ZoomOffset;
}

/// One player's camera. Use each on one thread at a time.
public sealed class Director : IDisposable {
    readonly DirectorHandle handle;
    readonly InputWriter writer = new InputWriter();
    readonly WorldBridge bridge = new WorldBridge();
    readonly NameCache names = new NameCache();

    /// Without a rig it has the default one: a single orbit shot.
    public Director(Rig rig = null) {
        Native.Check(Native.sightline_director_create(rig?.Handle ?? new RigHandle(), IntPtr.Zero, out handle));
    }

    /// The copy gives identical frames for identical input.
    public Director(Director other) {
        Native.Check(Native.sightline_director_copy(other.handle, out handle));
    }

    /// Call it once for each drawn frame, after the subject has moved. It makes no garbage: a name or a longer list is
    /// allocated when first seen, and kept. Input that is refused sets the frame's Error. A null world is open
    /// space.
    public Frame Update(CameraInput input, IWorld world) {
        return world is MeshWorld meshes ? Update(input, meshes, null) : Update(input, null, world);
    }

    /// The same among meshes, and in the game's own world too. Either may be null.
    public Frame Update(CameraInput input, MeshWorld meshes, IWorld world) {
        MeshWorldHandle among = meshes?.Handle ?? MeshWorld.None;
        NativeInput given = writer.Write(input);
        var frame = new NativeFrame { Size = Frame.NativeSize };
        NativeWorld callbacks = bridge.Begin(world);
        try {
            Native.Check(Native.sightline_director_update_among(handle, ref given, among, ref callbacks, ref frame),
                         Native.BadInput);
        } finally {
            bridge.End(callbacks);
        }
        var result = new Frame(frame, names);
        // The names that were just read are freed with the handle.
        GC.KeepAlive(this);
        return result;
    }

    /// Carries on with an edited rig, matching shots, zones and cameras by name.
    public void SetRig(Rig rig) {
        Native.Check(Native.sightline_director_set_rig(handle, rig.Handle));
        names.Clear();
    }

    /// The same, but the picture eases to what was edited in a quarter of a second. It is for the live link.
    public void TuneRig(Rig rig) {
        Native.Check(Native.sightline_director_tune_rig(handle, rig.Handle));
        names.Clear();
    }

    /// Has another rig stand beside the director's own. Its things are named as "tower/stairs", but flags are shared.
    /// False if the name is empty, holds a slash or is in use, or if there would be over 32 different signals.
    public bool AddRig(string name, Rig rig, Stance? stance = null) {
        Stance given = stance ?? new Stance(new Vec3());
        names.Clear();
        return Native.IsDone(Native.sightline_director_add_rig(handle, Native.BytesOf(name), rig.Handle, ref given));
    }

    /// Its zones are left, and its shot blends out. False if no rig has the name.
    public bool RemoveRig(string name) {
        names.Clear();
        return Native.IsDone(Native.sightline_director_remove_rig(handle, Native.BytesOf(name)));
    }

    /// A line of plain text for a saved game, which CameraInput.Restore takes.
    public string Save() {
        return TextOf((byte[] buffer, UIntPtr capacity, out UIntPtr length) =>
                          Native.sightline_director_save(handle, buffer, capacity, out length));
    }

    /// Setting it takes effect at the next update, as a cut.
    public View View {
        get {
            Native.Check(Native.sightline_director_view(handle, out View view));
            return view;
        }
        set { Native.Check(Native.sightline_director_set_view(handle, ref value)); }
    }

    public double IdleSeconds => Native.sightline_director_idle_seconds(handle);

    /// What happened in the last update. Each of these fills a list that the game keeps.
    public void GetEvents(List<CameraEvent> into) {
        into.Clear();
        NativeEvent item;
        while (Native.sightline_director_event(handle, (UIntPtr)into.Count, out item) != 0) {
            into.Add(new CameraEvent { Kind = (EventKind)item.Kind, Name = names[item.Name] });
        }
    }

    /// The occupied zones, in the rig's order.
    public void GetZones(List<string> into) {
        into.Clear();
        while (true) {
            IntPtr name = Native.sightline_director_zone(handle, (UIntPtr)into.Count);
            if (name == IntPtr.Zero) {
                return;
            }
            into.Add(names[name]);
        }
    }

    /// Every signal that any shot of the rig carries.
    public void GetSignals(List<NamedValue> into) {
        into.Clear();
        NativeNamedValue item;
        while (Native.sightline_director_signal(handle, (UIntPtr)into.Count, out item) != 0) {
            into.Add(new NamedValue { Name = names[item.Name], Value = item.Value });
        }
    }

    /// The targets within the live shot's range, nearest first.
    public void GetNearTargets(List<Target> into) {
        into.Clear();
        Target item;
        while (Native.sightline_director_near_target(handle, (UIntPtr)into.Count, out item) != 0) {
            into.Add(item);
        }
    }

    /// What a shot that sees through wants faded. One that is not listed is whole.
    public void GetOccluders(List<Occluder> into) {
        into.Clear();
        Occluder item;
        while (Native.sightline_director_occluder(handle, (UIntPtr)into.Count, out item) != 0) {
            into.Add(item);
        }
    }

    /// Every wish for a shot, the winner first.
    public void GetRequests(List<Request> into) {
        into.Clear();
        NativeRequest item;
        while (Native.sightline_director_request(handle, (UIntPtr)into.Count, out item) != 0) {
            into.Add(new Request {
                Shot = names[item.Shot],
                Source = (RequestSource)item.Source,
                Origin = names[item.Origin],
                Priority = item.Priority,
                Verdict = (Verdict)item.Verdict,
            });
        }
    }

    /// The candidates of the best-of shots that are live.
    public void GetScores(List<NamedValue> into) {
        into.Clear();
        NativeNamedValue item;
        while (Native.sightline_director_score(handle, (UIntPtr)into.Count, out item) != 0) {
            into.Add(new NamedValue { Name = names[item.Name], Value = item.Value });
        }
    }

    /// The last update's sweeps, while they are being recorded.
    public void GetProbes(List<Probe> into) {
        into.Clear();
        NativeProbe item;
        while (Native.sightline_director_probe(handle, (UIntPtr)into.Count, out item) != 0) {
            into.Add(new Probe {
                Purpose = (ProbePurpose)item.Purpose,
                From = item.From,
                To = item.To,
                Radius = item.Radius,
                Hit = item.Hit != 0,
            });
        }
    }

    public void RecordProbes(bool record) {
        Native.sightline_director_record_probes(handle, Convert.ToByte(record));
    }

    /// One line of a feed, which may be empty for input that is refused. `view` is what was set since the last update.
    /// It allocates.
    public string FeedLine(CameraInput input, View? view = null) {
        NativeInput given = writer.Write(input);
        View[] views = view.HasValue ? new[] { view.Value } : null;
        string line =
            TextOf((byte[] buffer, UIntPtr capacity, out UIntPtr length) =>
                       Native.sightline_director_feed_line(handle, ref given, views, buffer, capacity, out length));
        GC.KeepAlive(writer);
        return line;
    }

    /// The last update as a line of the live link's feed, given its input. It allocates.
    public string LiveLine(CameraInput input, bool isFirst) {
        NativeInput given = writer.Write(input);
        byte first = isFirst ? (byte)1 : (byte)0;
        string line =
            TextOf((byte[] buffer, UIntPtr capacity, out UIntPtr length) =>
                       Native.sightline_director_live_line(handle, ref given, first, buffer, capacity, out length));
        GC.KeepAlive(writer);
        return line;
    }

    delegate int TextWriter(byte[] buffer, UIntPtr capacity, out UIntPtr length);

    static string TextOf(TextWriter write) {
        for (var buffer = new byte[1024];; buffer = new byte[2 * buffer.Length]) {
            int result = write(buffer, (UIntPtr)buffer.Length, out UIntPtr length);
            if (result != Native.BufferTooSmall) {
                Native.Check(result, Native.BadInput);
                return Encoding.UTF8.GetString(buffer, 0, (int)length);
            }
        }
    }

    public void Dispose() {
        handle.Dispose();
        writer.Dispose();
    }
}

}
