using System.Runtime.InteropServices;

namespace Sightline {

public enum Engine { Godot, Unity, Unreal }

/// Each engine's axes and units, as its importer maps a glTF level.
public static class Axes {
    [DllImport(Native.Library, CallingConvention = Native.Cdecl, EntryPoint = "sightline_point_to_engine")]
    public static extern Vec3 PointToEngine(Engine engine, Vec3 point);

    [DllImport(Native.Library, CallingConvention = Native.Cdecl, EntryPoint = "sightline_point_from_engine")]
    public static extern Vec3 PointFromEngine(Engine engine, Vec3 point);

    [DllImport(Native.Library, CallingConvention = Native.Cdecl, EntryPoint = "sightline_direction_to_engine")]
    public static extern Vec3 DirectionToEngine(Engine engine, Vec3 direction);

    [DllImport(Native.Library, CallingConvention = Native.Cdecl, EntryPoint = "sightline_direction_from_engine")]
    public static extern Vec3 DirectionFromEngine(Engine engine, Vec3 direction);

    [DllImport(Native.Library, CallingConvention = Native.Cdecl, EntryPoint = "sightline_rotation_to_engine")]
    public static extern Quat RotationToEngine(Engine engine, Quat rotation);

    [DllImport(Native.Library, CallingConvention = Native.Cdecl, EntryPoint = "sightline_rotation_from_engine")]
    public static extern Quat RotationFromEngine(Engine engine, Quat rotation);

    [DllImport(Native.Library, CallingConvention = Native.Cdecl, EntryPoint = "sightline_fov_to_engine")]
    public static extern double FovToEngine(Engine engine, double fov, double aspect);

    [DllImport(Native.Library, CallingConvention = Native.Cdecl, EntryPoint = "sightline_fov_from_engine")]
    public static extern double FovFromEngine(Engine engine, double fov, double aspect);

    [DllImport(Native.Library, CallingConvention = Native.Cdecl, EntryPoint = "sightline_units_per_metre")]
    public static extern double UnitsPerMetre(Engine engine);
}

}
