#if NET || UNITY_2020_2_OR_NEWER
#nullable disable
#endif

namespace Sightline {

public enum SubjectState { Idle, Walk, Run, Jump, Fall, Float, Climb, Swim, Crawl, Drive, Push, Sit, Interact }

public struct Target {
    public long Id;
    public Vec3 Position;
}

public struct AnchorPose {
    public string Name;
    public Vec3 Position;
    public Quat Rotation;

    public AnchorPose(string name, Vec3 position, Quat? rotation = null) {
        Name = name;
        Position = position;
        Rotation = rotation ?? Quat.Identity;
    }
}

public struct Impulse {
    public Vec3 Position;
    public double Size;
    public double Radius;
    public double Seconds;

    public Impulse(Vec3 position, double size = 0.15, double radius = 30, double seconds = 0.6) {
        Position = position;
        Size = size;
        Radius = radius;
        Seconds = seconds;
    }
}

public struct Parameter {
    public string Name;
    public double Value;

    public Parameter(string name, double value) {
        Name = name;
        Value = value;
    }
}

public struct TargetDetail {
    public double Priority;
    public double Size;
}

public struct ImpulseDetail {
    public Vec3 Direction;
}

/// Everything that one update is told. Keep one, and change it each frame: what is meant once, such as Teleport,
/// Restore or an impulse, must be cleared again.
public sealed partial class CameraInput {}

}
