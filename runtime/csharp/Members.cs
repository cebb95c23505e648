// Written by scripts/generate, from runtime/interface.
// clang-format off
using System;
using System.Collections.Generic;

#if NET || UNITY_2020_2_OR_NEWER
#nullable disable
#endif

namespace Sightline {

#pragma warning disable 649

public sealed partial class CameraInput {
    /// Game time since the last update. 0 is a pause.
    public double Dt;
    /// Wall-clock time, for looking, and for blends that run through a pause. 0 means the same as `dt`.
    public double RealDt;
    /// The subject's feet.
    public Vec3 Position;
    /// Where its body faces.
    public Vec3 Forward = new Vec3(0, 0, -1);
    /// Zero takes the rig's own: +Y, or away from the centre of a sphere.
    public Vec3 Up;
    /// Without it, the velocity is derived from `position`.
    public Vec3 Velocity;
    public Vec3 HeadPosition;
    public Quat HeadRotation = Quat.Identity;
    /// Whether there is a value for `velocity`.
    public bool HasVelocity;
    /// Whether there is a value for `head`.
    public bool HasHead;
    /// What the subject is doing. A game uses the nearest match.
    public SubjectState State;
    /// The move stick, -1 to 1, after its dead zone.
    public Vec2 Move;
    /// The look stick, likewise. +x turns the view right, and +y looks up.
    public Vec2 Stick;
    /// Counts since the last update, with the same signs.
    public Vec2 Mouse;
    /// Notches, whole or not. Positive is in.
    public double Zoom;
    /// Lock on to the nearest target.
    public bool TargetButton;
    /// Swing behind the subject.
    public bool CenterButton;
    /// Have the body face where the camera looks.
    public bool SteerButton;
    /// Multiplies stick and mouse.
    public double Sensitivity = 1;
    /// Reverses what the rig sets.
    public bool InvertX;
    /// Likewise.
    public bool InvertY;
    /// Degrees added in orbit and first-person shots.
    public double FovOffset;
    /// False leaves yaw to the player: no leash, and no swing that was not asked for.
    public bool AutomaticSwings = true;
    /// Multiplies handheld noise and impulses.
    public double Shake = 1;
    /// Raised flags.
    public readonly List<string> Flags = new List<string>();
    /// Shots enabled by name.
    public readonly List<string> Shots = new List<string>();
    /// Zones to treat as absent.
    public readonly List<string> DisabledZones = new List<string>();
    /// What the camera can lock on to.
    public readonly List<Target> Targets = new List<Target>();
    /// One that is left out stands where the designer placed it.
    public readonly List<AnchorPose> Anchors = new List<AnchorPose>();
    /// The latest 16 are felt at a time.
    public readonly List<Impulse> Impulses = new List<Impulse>();
    /// Whether there is a value for `external`.
    public bool HasExternal;
    public Vec3 ExternalPosition;
    public Quat ExternalRotation = Quat.Identity;
    /// 0 keeps the shot's own.
    public double ExternalFov;
    /// The picture's width over its height. At 0, shots are framed for 16:9, and kept clear of walls up to 32:9.
    public double Aspect;
    /// What the game has just added to every position in its world.
    public Vec3 OriginShift;
    /// The subject was moved, and did not travel. The camera moves with it.
    public bool Teleport;
    /// Start afresh, as on the first frame.
    public bool Reset;
    /// Move the waiting clock on to the next thing that it would do.
    public bool SkipWaiting;
    /// False if the game cannot draw covers. A covered change is then a plain cut.
    public bool CanCover = true;
    /// A director's saved state. It starts afresh as `reset` does, but with that view and that shot.
    public string Restore;
    /// The subject's height now, by which the camera's lengths are scaled. 0 is the rig's own.
    public double Height;
    /// Whether there is a value for `platform`.
    public bool HasPlatform;
    /// Another number for each platform.
    public long PlatformId;
    public Vec3 PlatformPosition;
    public Quat PlatformRotation = Quat.Identity;
    /// Whether there is a value for `warp`.
    public bool HasWarp;
    public Vec3 WarpPosition;
    public Quat WarpRotation = Quat.Identity;
    /// Also multiplies looking left and right.
    public double SensitivityX = 1;
    /// Also multiplies looking up and down.
    public double SensitivityY = 1;
    /// Seconds that a held look stick takes to reach its full speed.
    public double StickRamp;
    /// False leaves the view alone while the player is idle.
    public bool WaitingCamera = true;
    /// False steadies a first-person eye, which then neither bobs nor leans.
    public bool HeadBob = true;
    /// False keeps the horizon level, whatever a shot or a shake asks for.
    public bool Roll = true;
    /// False keeps each shot to its own field of view, which no state or group then changes.
    public bool FovChanges = true;
    /// Named numbers, which drivers follow. One that is left out is 0.
    public readonly List<Parameter> Parameters = new List<Parameter>();
    /// One for each of the targets, or none.
    public readonly List<TargetDetail> TargetDetails = new List<TargetDetail>();
    /// One for each of the impulses, or none.
    public readonly List<ImpulseDetail> ImpulseDetails = new List<ImpulseDetail>();
    /// Mirrors an orbit's shoulder offset.
    public bool OtherShoulder;
    /// Ends the timed rail or the sequence that is live, unless it loops.
    public bool Skip;
}

public partial struct Frame {
    internal Frame(NativeFrame from, NameCache names) {
        native = from;
        Error = names[from.Error];
        Shot = names[from.Shot];
        Showing = names[from.Showing];
        From = names[from.From];
        CoverName = names[from.CoverName];
        Span = names[from.Span];
    }

    /// The topmost state that holds in the live shot.
    public CameraState State => native.State;
    public Vec3 Position => native.Position;
    public Quat Rotation => native.Rotation;
    /// Vertical.
    public double Fov => native.Fov;
    /// Where the point straight ahead appears: (0, 0) is the centre, and (1, 1) the top right corner.
    public Vec2 Shift => native.Shift;
    /// The shot's own, or less in a gap too tight for that.
    public double NearPlane => native.NearPlane;
    public double FarPlane => native.FarPlane;
    /// What is to be sharp, for depth of field.
    public double FocusDistance => native.FocusDistance;
    public double Aspect => native.Aspect;
    /// 0 when not blending, and 1 on the frame that a blend ends.
    public double Progress => native.Progress;
    /// How far the game is to hide the screen, from 0 to 1.
    public double Cover => native.Cover;
    /// The id of the locked target.
    public long Target => native.Target;
    /// With the next three, the live shot as two hinges and a slide, for a game that drives a transform tree.
    public Vec3 Pivot => native.Pivot;
    /// 0 faces -Z, and it grows turning left.
    public double Yaw => native.Yaw;
    /// Positive is above the pivot, looking down.
    public double Pitch => native.Pitch;
    /// From pivot to camera.
    public double Distance => native.Distance;
    /// The direction that "stick up" means.
    public Vec3 MoveForward => native.MoveForward;
    /// Where to turn the body, if the camera has a say.
    public Vec3 BodyForward => native.BodyForward;
    /// How far to fade the subject out, from 0 to 1.
    public double SubjectFade => native.SubjectFade;
    /// The view jumped on purpose: drop motion blur and other history.
    public bool Cut => native.Cut != 0;
    /// Geometry holds the camera nearer than it wants to be.
    public bool Obstructed => native.Obstructed != 0;
    /// Whether there is a value for `target`.
    public bool HasTarget => native.HasTarget != 0;
    /// Whether the view is first-person or third.
    public bool FirstPerson => native.FirstPerson != 0;
    /// Whether there is a value for `body_forward`.
    public bool HasBodyForward => native.HasBodyForward != 0;
    /// Hide the head and keep the body.
    public bool HideHead => native.HideHead != 0;
    /// Null, or why the input was refused. The last good pose then stands. The input's origin shift, teleport, reset
    /// and restore still count.
    public string Error { get; }
    /// The pick, also while it blends in, or a waiting camera.
    public string Shot { get; }
    /// The same, unless the pick holds other shots: then the one of them that is live.
    public string Showing { get; }
    /// The shot being left, or null.
    public string From { get; }
    /// What to hide it with, or null.
    public string CoverName { get; }
    /// The vertical span in force in an orbit shot, or null.
    public string Span { get; }
    /// Whether there is a value for `view_height`.
    public bool HasViewHeight => native.HasViewHeight != 0;
    /// Metres from bottom to top, if the picture is orthographic.
    public double ViewHeight => native.ViewHeight;
    /// Above 0 while perspective flattens in a blend. Draw from this far behind `position`, with both planes as much
    /// farther, and with `setback_fov`. Otherwise only the subject's size is right.
    public double Setback => native.Setback;
    public double SetbackFov => native.SetbackFov;
    /// Whether there is a value for `aim_point`.
    public bool HasAimPoint => native.HasAimPoint != 0;
    /// What the middle of an aiming shot's picture rests on.
    public Vec3 AimPoint => native.AimPoint;
    /// Something stands between the subject and that point.
    public bool AimBlocked => native.AimBlocked != 0;
}

struct NativeInput {
    public uint Size;
    public SubjectState State;
    public double Dt;
    public double RealDt;
    public double Aspect;
    public Vec3 Position;
    public Vec3 Forward;
    public Vec3 Up;
    public Vec3 Velocity;
    public Vec3 HeadPosition;
    public Quat HeadRotation;
    public Vec2 Move;
    public Vec2 Stick;
    public Vec2 Mouse;
    public double Zoom;
    public double Sensitivity;
    public double FovOffset;
    public double Shake;
    public Vec3 ExternalPosition;
    public Quat ExternalRotation;
    public double ExternalFov;
    public Vec3 OriginShift;
    public byte HasVelocity;
    public byte HasHead;
    public byte HasExternal;
    public byte TargetButton;
    public byte CenterButton;
    public byte SteerButton;
    public byte InvertX;
    public byte InvertY;
    public byte AutomaticSwings;
    public byte Teleport;
    public byte Reset;
    public byte SkipWaiting;
    public byte CanCover;
    public IntPtr Flags;
    public UIntPtr FlagCount;
    public IntPtr Shots;
    public UIntPtr ShotCount;
    public IntPtr DisabledZones;
    public UIntPtr DisabledZoneCount;
    public IntPtr Targets;
    public UIntPtr TargetCount;
    public IntPtr Anchors;
    public UIntPtr AnchorCount;
    public IntPtr Impulses;
    public UIntPtr ImpulseCount;
    public IntPtr Restore;
    public double Height;
    public byte HasPlatform;
    public long PlatformId;
    public Vec3 PlatformPosition;
    public Quat PlatformRotation;
    public byte HasWarp;
    public Vec3 WarpPosition;
    public Quat WarpRotation;
    public double SensitivityX;
    public double SensitivityY;
    public double StickRamp;
    public byte WaitingCamera;
    public byte HeadBob;
    public byte Roll;
    public byte FovChanges;
    public IntPtr Parameters;
    public UIntPtr ParameterCount;
    public IntPtr TargetDetails;
    public UIntPtr TargetDetailCount;
    public IntPtr ImpulseDetails;
    public UIntPtr ImpulseDetailCount;
    public byte OtherShoulder;
    public byte Skip;
}

struct NativeFrame {
    public uint Size;
    public CameraState State;
    public Vec3 Position;
    public Quat Rotation;
    public double Fov;
    public Vec2 Shift;
    public double NearPlane;
    public double FarPlane;
    public double FocusDistance;
    public double Aspect;
    public double Progress;
    public double Cover;
    public long Target;
    public Vec3 Pivot;
    public double Yaw;
    public double Pitch;
    public double Distance;
    public Vec3 MoveForward;
    public Vec3 BodyForward;
    public double SubjectFade;
    public byte Cut;
    public byte Obstructed;
    public byte HasTarget;
    public byte FirstPerson;
    public byte HasBodyForward;
    public byte HideHead;
    public IntPtr Error;
    public IntPtr Shot;
    public IntPtr Showing;
    public IntPtr From;
    public IntPtr CoverName;
    public IntPtr Span;
    public byte HasViewHeight;
    public double ViewHeight;
    public double Setback;
    public double SetbackFov;
    public byte HasAimPoint;
    public Vec3 AimPoint;
    public byte AimBlocked;
}

sealed partial class InputWriter {
    readonly NamedItems flags = new NamedItems();
    readonly NamedItems shots = new NamedItems();
    readonly NamedItems disabledZones = new NamedItems();
    readonly Items<Target> targets = new Items<Target>();
    readonly NamedItems anchors = new NamedItems();
    readonly Items<Impulse> impulses = new Items<Impulse>();
    readonly NamedItems restore = new NamedItems();
    readonly NamedItems parameters = new NamedItems();
    readonly Items<TargetDetail> targetDetails = new Items<TargetDetail>();
    readonly Items<ImpulseDetail> impulseDetails = new Items<ImpulseDetail>();

    IDisposable[] Blocks => new IDisposable[] { flags, shots, disabledZones, targets, anchors, impulses, restore, parameters, targetDetails, impulseDetails };

    /// What it points to lasts until the next call, while this writer lives.
    public NativeInput Write(CameraInput input) => new NativeInput {
        Size = size,
        State = input.State,
        Dt = input.Dt,
        RealDt = input.RealDt,
        Aspect = input.Aspect,
        Position = input.Position,
        Forward = input.Forward,
        Up = input.Up,
        Velocity = input.Velocity,
        HeadPosition = input.HeadPosition,
        HeadRotation = input.HeadRotation,
        Move = input.Move,
        Stick = input.Stick,
        Mouse = input.Mouse,
        Zoom = input.Zoom,
        Sensitivity = input.Sensitivity,
        FovOffset = input.FovOffset,
        Shake = input.Shake,
        ExternalPosition = input.ExternalPosition,
        ExternalRotation = input.ExternalRotation,
        ExternalFov = input.ExternalFov,
        OriginShift = input.OriginShift,
        HasVelocity = Convert.ToByte(input.HasVelocity),
        HasHead = Convert.ToByte(input.HasHead),
        HasExternal = Convert.ToByte(input.HasExternal),
        TargetButton = Convert.ToByte(input.TargetButton),
        CenterButton = Convert.ToByte(input.CenterButton),
        SteerButton = Convert.ToByte(input.SteerButton),
        InvertX = Convert.ToByte(input.InvertX),
        InvertY = Convert.ToByte(input.InvertY),
        AutomaticSwings = Convert.ToByte(input.AutomaticSwings),
        Teleport = Convert.ToByte(input.Teleport),
        Reset = Convert.ToByte(input.Reset),
        SkipWaiting = Convert.ToByte(input.SkipWaiting),
        CanCover = Convert.ToByte(input.CanCover),
        Flags = flags.Write(input.Flags),
        FlagCount = (UIntPtr)input.Flags.Count,
        Shots = shots.Write(input.Shots),
        ShotCount = (UIntPtr)input.Shots.Count,
        DisabledZones = disabledZones.Write(input.DisabledZones),
        DisabledZoneCount = (UIntPtr)input.DisabledZones.Count,
        Targets = targets.Write(input.Targets),
        TargetCount = (UIntPtr)input.Targets.Count,
        Anchors = anchors.Write(input.Anchors),
        AnchorCount = (UIntPtr)input.Anchors.Count,
        Impulses = impulses.Write(input.Impulses),
        ImpulseCount = (UIntPtr)input.Impulses.Count,
        Restore = restore.Write(input.Restore),
        Height = input.Height,
        HasPlatform = Convert.ToByte(input.HasPlatform),
        PlatformId = input.PlatformId,
        PlatformPosition = input.PlatformPosition,
        PlatformRotation = input.PlatformRotation,
        HasWarp = Convert.ToByte(input.HasWarp),
        WarpPosition = input.WarpPosition,
        WarpRotation = input.WarpRotation,
        SensitivityX = input.SensitivityX,
        SensitivityY = input.SensitivityY,
        StickRamp = input.StickRamp,
        WaitingCamera = Convert.ToByte(input.WaitingCamera),
        HeadBob = Convert.ToByte(input.HeadBob),
        Roll = Convert.ToByte(input.Roll),
        FovChanges = Convert.ToByte(input.FovChanges),
        Parameters = parameters.Write(input.Parameters),
        ParameterCount = (UIntPtr)input.Parameters.Count,
        TargetDetails = targetDetails.Write(input.TargetDetails),
        TargetDetailCount = (UIntPtr)input.TargetDetails.Count,
        ImpulseDetails = impulseDetails.Write(input.ImpulseDetails),
        ImpulseDetailCount = (UIntPtr)input.ImpulseDetails.Count,
        OtherShoulder = Convert.ToByte(input.OtherShoulder),
        Skip = Convert.ToByte(input.Skip),
    };
}

}
