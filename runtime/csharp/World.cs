using System;
using System.Collections.Generic;

namespace Sightline {

#pragma warning disable 649

public struct Query {
    public Vec3 From;
    /// The same as From in a push.
    public Vec3 To;
    public double Radius;
    readonly ulong tags;
    readonly byte only;

    /// Whether a surface with these tags counts.
    public bool Sees(ulong surface) {
        return ((surface & tags) != 0) == (only != 0);
    }
}

public struct Hit {
    /// For a sweep, how far the sphere went. For a push, how far it must go.
    public double Distance;
    /// Of unit length, from the surface toward the sphere's centre.
    public Vec3 Normal;
    public ulong Tags;
}

/// The game's geometry. Surfaces block from both sides, and the subject must not be among them.
public interface IWorld {
    /// The first surface that a sphere touches. Radius 0 is a ray. A surface that the sphere overlaps as it starts is
    /// hit at distance 0 if the sphere moves deeper into it, and is otherwise passed over.
    bool Sweep(Query query, ref Hit hit);

    /// The move that frees a sphere from the surface that it overlaps most deeply.
    bool PushOut(Query query, ref Hit hit);
}

public struct Triangle {
    public Vec3 A;
    public Vec3 B;
    public Vec3 C;
    public ulong Tags;
}

/// The test of an IWorld. Build the yard in the engine, with nothing else near it, and call Check.
public static class Conformance {
    public static List<Triangle> Yard() {
        var triangles = new List<Triangle>();
        Triangle triangle;
        while (Native.sightline_yard_triangle((UIntPtr)triangles.Count, out triangle) != 0) {
            triangles.Add(triangle);
        }
        return triangles;
    }

    /// Each rule that the world breaks.
    public static List<Problem> Check(IWorld world, double tolerance = 0.01) {
        var bridge = new WorldBridge();
        return Problems.Of((report, user) => {
            NativeWorld native = bridge.Begin(world);
            int result = Native.sightline_world_check(ref native, tolerance, report, user);
            bridge.End(native);
            Native.Check(result, Native.BadWorld);
        });
    }
}

}
