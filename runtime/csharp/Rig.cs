using System;
using System.Collections.Generic;
using System.Text;

#if NET || UNITY_2020_2_OR_NEWER
#nullable disable
#endif

namespace Sightline {

/// The cameras of one level. It never changes, and directors and threads may share it.
public sealed class Rig : IDisposable {
    internal readonly RigHandle Handle;

    /// Reads the text of a .rig.json file. Throws a SightlineException that lists its errors.
    public Rig(string text) : this(Encoding.UTF8.GetBytes(text)) {}

    public Rig(byte[] file) {
        RigHandle handle = null;
        List<Problem> problems = Problems.Of((report, user) => {
            int result = Native.sightline_rig_load(file, (UIntPtr)file.Length, IntPtr.Zero, report, user, out handle);
            Native.Check(result, Native.BadRig);
        });
        if (handle.IsInvalid) {
            throw new SightlineException(string.Join("\n", problems.FindAll(problem => problem.IsError)));
        }
        Handle = handle;
        Warnings = problems;
        Tags = NamesIn(List.Tags);
        Flags = NamesIn(List.Flags);
        Shots = NamesIn(List.Shots);
        Zones = NamesIn(List.Zones);
        Anchors = NamesIn(List.Anchors);
    }

    public IReadOnlyList<Problem> Warnings { get; }
    public IReadOnlyList<string> Tags { get; }
    public IReadOnlyList<string> Flags { get; }
    public IReadOnlyList<string> Shots { get; }
    public IReadOnlyList<string> Zones { get; }
    public IReadOnlyList<string> Anchors { get; }

    /// The bit of a standard tag or of one in Tags. Any other name gives 0.
    public ulong Tag(string name) {
        return Native.sightline_rig_tag(Handle, Native.BytesOf(name));
    }

    /// Directors that use it carry on.
    public void Dispose() {
        Handle.Dispose();
    }

    enum List { Tags, Flags, Shots, Zones, Anchors }

    List<string> NamesIn(List list) {
        var names = new List<string>();
        while (true) {
            IntPtr name = Native.sightline_rig_name(Handle, (int)list, (UIntPtr)names.Count);
            if (name == IntPtr.Zero) {
                return names;
            }
            names.Add(Native.TextAt(name));
        }
    }
}

}
