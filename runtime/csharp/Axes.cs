using System.Runtime.InteropServices;

namespace Sightline {

public enum GameEngine { Godot, Unity, Unreal }

/// Each engine's axes and units, as its importer maps a glTF level.
public static class Axes {
    [DllImport(Native.Library, CallingConvention = Native.Cdecl, EntryPoint = "sightline_point_to_engine")]
    public static extern Vec3 PointToEngine(GameEngine engine, Vec3 point);

    [DllImport(Native.Library, CallingConvention = Native.Cdecl, EntryPoint = "sightline_point_from_engine")]
    public static extern Vec3 PointFromEngine(GameEngine engine, Vec3 point);

    [DllImport(Native.Library, CallingConvention = Native.Cdecl, EntryPoint = "sightline_direction_to_engine")]
    public static extern Vec3 DirectionToEngine(GameEngine engine, Vec3 direction);

    [DllImport(Native.Library, CallingConvention = Native.Cdecl, EntryPoint = "sightline_direction_from_engine")]
    public static extern Vec3 DirectionFromEngine(GameEngine engine, Vec3 direction);

    [DllImport(Native.Library, CallingConvention = Native.Cdecl, EntryPoint = "sightline_rotation_to_engine")]
    public static extern Quat RotationToEngine(GameEngine engine, Quat rotation);

    [DllImport(Native.Library, CallingConvention = Native.Cdecl, EntryPoint = "sightline_rotation_from_engine")]
    public static extern Quat RotationFromEngine(GameEngine engine, Quat rotation);

    [DllImport(Native.Library, CallingConvention = Native.Cdecl, EntryPoint = "sightline_fov_to_engine")]
    public static extern double FovToEngine(GameEngine engine, double fov, double aspect);

    [DllImport(Native.Library, CallingConvention = Native.Cdecl, EntryPoint = "sightline_fov_from_engine")]
    public static extern double FovFromEngine(GameEngine engine, double fov, double aspect);

    [DllImport(Native.Library, CallingConvention = Native.Cdecl, EntryPoint = "sightline_units_per_metre")]
    public static extern double UnitsPerMetre(GameEngine engine);
}

}
