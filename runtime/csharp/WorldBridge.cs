using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

#if NET || UNITY_2020_2_OR_NEWER
#nullable disable
#endif

namespace Sightline {

/// Lends an IWorld to the library for one call. An exception must not cross the library, so it waits for the end.
sealed class WorldBridge {
    [UnmanagedFunctionPointer(Native.Cdecl)]
    delegate byte Callback(IntPtr user, ref Query query, ref Hit hit);

    static readonly Callback sweep = Sweep;
    static readonly Callback pushOut = PushOut;
    static readonly NativeWorld callbacks = new NativeWorld {
        Size = (uint)Marshal.SizeOf<NativeWorld>(),
        Sweep = Marshal.GetFunctionPointerForDelegate(sweep),
        PushOut = Marshal.GetFunctionPointerForDelegate(pushOut),
    };

    IWorld world;
    Exception thrown;

    /// A null world is open space.
    public NativeWorld Begin(IWorld given) {
        world = given;
        thrown = null;
        NativeWorld native = callbacks;
        native.User = GCHandle.ToIntPtr(GCHandle.Alloc(this));
        return native;
    }

    public void End(NativeWorld native) {
        GCHandle.FromIntPtr(native.User).Free();
        world = null;
        if (thrown != null) {
            ExceptionDispatchInfo.Capture(thrown).Throw();
        }
    }

    [MonoPInvokeCallback(typeof(Callback))]
    static byte Sweep(IntPtr user, ref Query query, ref Hit hit) {
        return Ask(user, true, query, ref hit);
    }

    [MonoPInvokeCallback(typeof(Callback))]
    static byte PushOut(IntPtr user, ref Query query, ref Hit hit) {
        return Ask(user, false, query, ref hit);
    }

    static byte Ask(IntPtr user, bool sweeps, Query query, ref Hit hit) {
        var bridge = (WorldBridge)GCHandle.FromIntPtr(user).Target;
        if (bridge.world == null || bridge.thrown != null) {
            return 0;
        }
        try {
            return Convert.ToByte(sweeps ? bridge.world.Sweep(query, ref hit) : bridge.world.PushOut(query, ref hit));
        } catch (Exception exception) {
            bridge.thrown = exception;
            return 0;
        }
    }
}

}
