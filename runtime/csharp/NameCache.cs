using System;
using System.Collections.Generic;

#if NET || UNITY_2020_2_OR_NEWER
#nullable disable
#endif

namespace Sightline {

/// The library's names never move while a director keeps its rigs, so each becomes a string only once.
sealed class NameCache {
    // An IntPtr key would be boxed on older runtimes.
    readonly Dictionary<long, string> names = new Dictionary<long, string>();

    public string this[IntPtr text] {
        get {
            if (!names.TryGetValue(text.ToInt64(), out string name)) {
                name = Native.TextAt(text);
                names.Add(text.ToInt64(), name);
            }
            return name;
        }
    }

    public void Clear() {
        names.Clear();
    }
}

}
