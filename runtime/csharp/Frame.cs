using System;
using System.Runtime.InteropServices;

#if NET || UNITY_2020_2_OR_NEWER
#nullable disable
#endif

namespace Sightline {

public enum CameraState {
    Following,
    Targeting,
    LookUp,
    Above,
    Waiting,
    Jumping,
    Crawling,
    Swimming,
    Narrow,
    Rooftop,
    Driving
}

/// The result of one update.
public partial struct Frame {
    internal static readonly uint NativeSize = (uint)Marshal.SizeOf<NativeFrame>();

    internal NativeFrame native;

    /// Fills in the lens, shift included, as 16 numbers by columns, with depth from -1 to 1.
    public void GetProjection(double[] matrix) {
        if (matrix.Length < 16) {
            throw new ArgumentException("A matrix has 16 numbers.", nameof(matrix));
        }
        Native.Check(Native.sightline_frame_projection(ref native, matrix));
    }
}

}
