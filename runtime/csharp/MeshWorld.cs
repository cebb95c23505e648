using System;

#if NET || UNITY_2020_2_OR_NEWER
#nullable disable
#endif

namespace Sightline {

/// Triangles of either winding. It never changes, and bodies, worlds and threads may share it.
public sealed class TriangleMesh : IDisposable {
    internal readonly MeshHandle Handle;

    /// Three corners to a triangle. They may lie far from the origin.
    public TriangleMesh(Vec3[] corners) {
        Native.Check(
            Native.sightline_mesh_create_from_corners(corners, (UIntPtr)corners.Length, IntPtr.Zero, out Handle));
    }

    /// X, Y and Z for each vertex, and three indices for each triangle.
    public TriangleMesh(float[] positions, int[] indices) {
        Native.Check(Native.sightline_mesh_create(positions, (UIntPtr)(positions.Length / 3), indices,
                                                  (UIntPtr)indices.Length, IntPtr.Zero, out Handle));
    }

    /// Bodies that have it carry on.
    public void Dispose() {
        Handle.Dispose();
    }
}

/// A world that needs no physics engine. Queries are safe on any number of threads while nothing is changed.
public sealed class MeshWorld : IWorld, IDisposable {
    internal static readonly MeshWorldHandle None = new MeshWorldHandle();
    internal readonly MeshWorldHandle Handle;

    public MeshWorld() {
        Native.Check(Native.sightline_mesh_world_create(IntPtr.Zero, out Handle));
    }

    /// Returns the body's number, which is never used again. Its hits give `id` as their Object. The calls below return
    /// false for a number that no body has.
    public ulong Add(TriangleMesh mesh, ulong tags = 0, ulong id = 0) {
        Native.Check(Native.sightline_mesh_world_add(Handle, mesh.Handle, tags, id, out ulong body));
        return body;
    }

    /// The mesh is scaled along its own axes first. It is also false for what is not finite, or a scale with a zero.
    public bool Move(ulong body, Stance stance, Vec3? scale = null) {
        Vec3 given = scale ?? new Vec3(1, 1, 1);
        return Native.IsDone(Native.sightline_mesh_world_move(Handle, body, ref stance, ref given));
    }

    public bool SetTags(ulong body, ulong tags) {
        return Native.IsDone(Native.sightline_mesh_world_set_tags(Handle, body, tags));
    }

    public bool Remove(ulong body) {
        return Native.IsDone(Native.sightline_mesh_world_remove(Handle, body));
    }

    public bool Sweep(Query query, ref Hit hit) {
        return Native.sightline_mesh_world_sweep(Handle, ref query, ref hit) != 0;
    }

    public bool PushOut(Query query, ref Hit hit) {
        return Native.sightline_mesh_world_push_out(Handle, ref query, ref hit) != 0;
    }

    public void Dispose() {
        Handle.Dispose();
    }
}

}
