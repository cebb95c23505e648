using System;
using System.Collections.Generic;

#if NET || UNITY_2020_2_OR_NEWER
#nullable disable
#endif

namespace Sightline {

#pragma warning disable 649

/// The bits of the standard tags. Rig.Tag gives those of a designer's own.
public static class StandardTags {
    public const ulong Ground = 1 << 0;
    public const ulong Building = 1 << 1;
    public const ulong Rooftop = 1 << 2;
    public const ulong Water = 1 << 3;
    public const ulong Climbable = 1 << 4;
    public const ulong Pushable = 1 << 5;
    public const ulong Seat = 1 << 6;
    public const ulong Item = 1 << 7;
    public const ulong Npc = 1 << 8;
    public const ulong Target = 1 << 9;
    public const ulong Foliage = 1 << 10;
    public const ulong NoCamera = 1 << 11;
}

public struct Query {
    public Vec3 From;
    /// The same as From in a push.
    public Vec3 To;
    public double Radius;
    public ulong Tags;
    byte only;

    /// True sees only surfaces with one of Tags. False sees all the others.
    public bool Only {
        get { return only != 0; }
        set { only = Convert.ToByte(value); }
    }

    /// Whether a surface with these tags counts.
    public bool Sees(ulong surface) {
        return ((surface & Tags) != 0) == Only;
    }
}

public struct Hit {
    /// For a sweep, how far the sphere went. For a push, how far it must go.
    public double Distance;
    /// Of unit length, from the surface toward the sphere's centre.
    public Vec3 Normal;
    public ulong Tags;
    /// What was hit, by a number of the game's choosing.
    public ulong Object;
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

/// A run of the yard's triangles that an engine should hold as one collider.
public struct YardPiece {
    public int First;
    public int Count;
    /// Build it as a solid box of this Center and Size, if the engine has those.
    public bool IsBox;
    public Vec3 Center;
    public Vec3 Size;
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

    public static List<YardPiece> Pieces() {
        var pieces = new List<YardPiece>();
        NativeYardPiece piece;
        while (Native.sightline_yard_piece((UIntPtr)pieces.Count, out piece) != 0) {
            pieces.Add(new YardPiece {
                First = (int)piece.First,
                Count = (int)piece.Count,
                IsBox = piece.IsBox != 0,
                Center = piece.Center,
                Size = piece.Size,
            });
        }
        return pieces;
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
