using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

#if NET || UNITY_2020_2_OR_NEWER
#nullable disable
#endif

namespace Sightline {

public struct Problem {
    public bool IsError;
    /// A key path, a line and column, or empty.
    public string Place;
    public string Message;

    public override string ToString() {
        return Place.Length > 0 ? Place + ": " + Message : Message;
    }
}

static class Problems {
    /// Makes a call that takes a report, and returns what it reported.
    public static List<Problem> Of(Action<Native.Report, IntPtr> call) {
        var problems = new List<Problem>();
        GCHandle user = GCHandle.Alloc(problems);
        try {
            call(Add, GCHandle.ToIntPtr(user));
        } finally {
            user.Free();
        }
        return problems;
    }

    [MonoPInvokeCallback(typeof(Native.Report))]
    static void Add(IntPtr user, byte isError, IntPtr place, IntPtr message) {
        var problems = (List<Problem>)GCHandle.FromIntPtr(user).Target;
        problems.Add(
            new Problem { IsError = isError != 0, Place = Native.TextAt(place), Message = Native.TextAt(message) });
    }
}

}
