#if NET || UNITY_2020_2_OR_NEWER
#nullable disable
#endif

namespace Sightline {

// How a director explains itself, as sightline/report.h does.

public enum EventKind { ShotChanged, BlendEnded, BlendBlocked, CutPoint, CoverEnded, ZoneEntered, ZoneLeft, ShotEnded }

public struct CameraEvent {
    public EventKind Kind;
    public string Name;
}

public enum RequestSource { Default, Zone, Cue, Game }

public enum Verdict { Won, Fallback, LowerPriority, BeganEarlier, LargerZone, EarlierInFile, Ended }

public struct Request {
    public string Shot;
    public RequestSource Source;
    public string Origin;
    public int Priority;
    public Verdict Verdict;
}

public struct NamedValue {
    public string Name;
    public double Value;
}

public struct Occluder {
    public ulong Id;
    public double Fade;
}

public enum ProbePurpose { Arm, LookAhead, Whisker, Ground, Path }

public struct Probe {
    public ProbePurpose Purpose;
    public Vec3 From;
    public Vec3 To;
    public double Radius;
    public bool Hit;
}

}
