using System;
using System.Runtime.InteropServices;
using System.Text;

#if NET || UNITY_2020_2_OR_NEWER
#nullable disable
#endif

namespace Sightline {

/// The functions of sightline.h.
static class Native {
    // Where plug-ins are linked into the game itself, they go by this name.
#if SIGHTLINE_STATIC || (!UNITY_EDITOR && (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL))
    public const string Library = "__Internal";
#else
    public const string Library = "sightline_c";
#endif
    public const CallingConvention Cdecl = CallingConvention.Cdecl;

    public const int BadArgument = 1;
    public const int BadRig = 2;
    public const int BadInput = 3;
    public const int BadWorld = 4;
    public const int BufferTooSmall = 6;

    [UnmanagedFunctionPointer(Cdecl)]
    public delegate void Report(IntPtr user, byte isError, IntPtr place, IntPtr message);

    /// Throws for any result but success and the one that the caller deals with.
    public static void Check(int result, int expected = 0) {
        if (result != 0 && result != expected) {
            throw new SightlineException(TextAt(sightline_result_message(result)));
        }
    }

    /// For a call that may be refused.
    public static bool IsDone(int result) {
        Check(result, BadArgument);
        return result == 0;
    }

    public static string TextAt(IntPtr text) {
        return Marshal.PtrToStringUTF8(text);
    }

    public static byte[] BytesOf(string text) {
        return Encoding.UTF8.GetBytes(text + "\0");
    }

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern IntPtr sightline_result_message(int result);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sightline_rig_load(byte[] text, UIntPtr length, IntPtr allocator, Report report,
                                                IntPtr user, out RigHandle rig);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void sightline_rig_destroy(IntPtr rig);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern IntPtr sightline_rig_name(RigHandle rig, int list, UIntPtr index);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern ulong sightline_rig_tag(RigHandle rig, byte[] name);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern byte sightline_yard_triangle(UIntPtr index, out Triangle triangle);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sightline_world_check(ref NativeWorld world, double tolerance, Report report, IntPtr user);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sightline_frame_projection(ref NativeFrame frame, [Out] double[] matrix);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sightline_director_create(RigHandle rig, IntPtr allocator, out DirectorHandle director);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sightline_director_copy(DirectorHandle director, out DirectorHandle copy);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void sightline_director_destroy(IntPtr director);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sightline_director_update_among(DirectorHandle director, ref NativeInput input,
                                                             MeshWorldHandle meshes, ref NativeWorld world,
                                                             ref NativeFrame frame);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sightline_director_add_rig(DirectorHandle director, byte[] name, RigHandle rig,
                                                        ref Stance stance);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sightline_director_remove_rig(DirectorHandle director, byte[] name);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern byte sightline_yard_piece(UIntPtr index, out NativeYardPiece piece);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sightline_mesh_create(float[] positions, UIntPtr vertices, int[] indices, UIntPtr count,
                                                   IntPtr allocator, out MeshHandle mesh);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sightline_mesh_create_from_corners(Vec3[] corners, UIntPtr count, IntPtr allocator,
                                                                out MeshHandle mesh);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void sightline_mesh_destroy(IntPtr mesh);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sightline_mesh_world_create(IntPtr allocator, out MeshWorldHandle world);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void sightline_mesh_world_destroy(IntPtr world);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sightline_mesh_world_add(MeshWorldHandle world, MeshHandle mesh, ulong tags, ulong id,
                                                      out ulong body);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sightline_mesh_world_move(MeshWorldHandle world, ulong body, ref Stance stance,
                                                       ref Vec3 scale);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sightline_mesh_world_set_tags(MeshWorldHandle world, ulong body, ulong tags);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sightline_mesh_world_remove(MeshWorldHandle world, ulong body);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern byte sightline_mesh_world_sweep(MeshWorldHandle world, ref Query query, ref Hit hit);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern byte sightline_mesh_world_push_out(MeshWorldHandle world, ref Query query, ref Hit hit);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sightline_director_tune_rig(DirectorHandle director, RigHandle rig);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sightline_director_set_rig(DirectorHandle director, RigHandle rig);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sightline_director_save(DirectorHandle director, [Out] byte[] buffer, UIntPtr capacity,
                                                     out UIntPtr length);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sightline_lens_to_engine(GameEngine engine, ref NativeFrame frame, ref EngineLens lens);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sightline_director_view(DirectorHandle director, out View view);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sightline_director_set_view(DirectorHandle director, ref View view);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern double sightline_director_idle_seconds(DirectorHandle director);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sightline_director_live_line(DirectorHandle director, ref NativeInput input, byte isFirst,
                                                          [Out] byte[] buffer, UIntPtr capacity, out UIntPtr length);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sightline_director_feed_line(DirectorHandle director, ref NativeInput input, View[] view,
                                                          [Out] byte[] buffer, UIntPtr capacity, out UIntPtr length);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern IntPtr sightline_director_zone(DirectorHandle director, UIntPtr index);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void sightline_director_record_probes(DirectorHandle director, byte record);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern byte sightline_director_event(DirectorHandle director, UIntPtr index, out NativeEvent item);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern byte sightline_director_signal(DirectorHandle director, UIntPtr index,
                                                        out NativeNamedValue item);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern byte sightline_director_near_target(DirectorHandle director, UIntPtr index, out Target item);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern byte sightline_director_occluder(DirectorHandle director, UIntPtr index, out Occluder item);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern byte sightline_director_request(DirectorHandle director, UIntPtr index,
                                                         out NativeRequest item);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern byte sightline_director_score(DirectorHandle director, UIntPtr index,
                                                       out NativeNamedValue item);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern byte sightline_director_probe(DirectorHandle director, UIntPtr index, out NativeProbe item);
}

abstract class Handle : SafeHandle {
    readonly Action<IntPtr> destroy;

    protected Handle(Action<IntPtr> destroy) : base(IntPtr.Zero, true) {
        this.destroy = destroy;
    }

    public override bool IsInvalid => handle == IntPtr.Zero;

    protected override bool ReleaseHandle() {
        destroy(handle);
        return true;
    }
}

sealed class RigHandle : Handle {
    public RigHandle() : base(Native.sightline_rig_destroy) {}
}

sealed class DirectorHandle : Handle {
    public DirectorHandle() : base(Native.sightline_director_destroy) {}
}

sealed class MeshHandle : Handle {
    public MeshHandle() : base(Native.sightline_mesh_destroy) {}
}

sealed class MeshWorldHandle : Handle {
    public MeshWorldHandle() : base(Native.sightline_mesh_world_destroy) {}
}

/// Ahead-of-time compilers, Unity's IL2CPP among them, know a callback by an attribute of this name.
[AttributeUsage(AttributeTargets.Method)]
sealed class MonoPInvokeCallbackAttribute : Attribute {
    public MonoPInvokeCallbackAttribute(Type type) {}
}

}
