using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

#if NET || UNITY_2020_2_OR_NEWER
#nullable disable
#endif

namespace Sightline {

/// Lays an input out for the library, in memory that is used again each frame.
sealed partial class InputWriter : IDisposable {
    static readonly uint size = (uint)Marshal.SizeOf<NativeInput>();

    public void Dispose() {
        foreach (IDisposable block in Blocks) {
            block.Dispose();
        }
    }

    /// A list whose items the library can read as they are.
    sealed class Items<T> : IDisposable {
        readonly Pinned<T> items = new Pinned<T>();

        public IntPtr Write(List<T> list) {
            list.CopyTo(items.Room(list.Count));
            return items.Address;
        }

        public void Dispose() {
            items.Dispose();
        }
    }

    /// A text, or a list that holds texts. Room is made for all of them at once, so that none moves.
    sealed class NamedItems : IDisposable {
        readonly Pinned<byte> text = new Pinned<byte>();
        readonly Pinned<IntPtr> names = new Pinned<IntPtr>();
        readonly Pinned<NativeAnchor> anchors = new Pinned<NativeAnchor>();
        readonly Pinned<NativeNamedValue> parameters = new Pinned<NativeNamedValue>();
        int textLength;

        public IntPtr Write(string one) {
            Begin(RoomFor(one));
            return AddressOf(one);
        }

        public IntPtr Write(List<string> list) {
            int bytes = 0;
            foreach (string name in list) {
                bytes += RoomFor(name);
            }
            Begin(bytes);
            IntPtr[] items = names.Room(list.Count);
            for (int index = 0; index < list.Count; ++index) {
                items[index] = AddressOf(list[index]);
            }
            return names.Address;
        }

        public IntPtr Write(List<AnchorPose> list) {
            int bytes = 0;
            foreach (AnchorPose anchor in list) {
                bytes += RoomFor(anchor.Name);
            }
            Begin(bytes);
            NativeAnchor[] items = anchors.Room(list.Count);
            for (int index = 0; index < list.Count; ++index) {
                items[index].Name = AddressOf(list[index].Name);
                items[index].Position = list[index].Position;
                items[index].Rotation = list[index].Rotation;
            }
            return anchors.Address;
        }

        public IntPtr Write(List<Parameter> list) {
            int bytes = 0;
            foreach (Parameter parameter in list) {
                bytes += RoomFor(parameter.Name);
            }
            Begin(bytes);
            NativeNamedValue[] items = parameters.Room(list.Count);
            for (int index = 0; index < list.Count; ++index) {
                items[index].Name = AddressOf(list[index].Name);
                items[index].Value = list[index].Value;
            }
            return parameters.Address;
        }

        public void Dispose() {
            parameters.Dispose();
            text.Dispose();
            names.Dispose();
            anchors.Dispose();
        }

        static int RoomFor(string name) {
            return name != null ? Encoding.UTF8.GetMaxByteCount(name.Length) + 1 : 0;
        }

        void Begin(int bytes) {
            text.Room(bytes);
            textLength = 0;
        }

        IntPtr AddressOf(string name) {
            if (name == null) {
                return IntPtr.Zero;
            }
            IntPtr address = text.Address + textLength;
            byte[] bytes = text.Room(0);
            textLength += Encoding.UTF8.GetBytes(name, 0, name.Length, bytes, textLength);
            bytes[textLength++] = 0;
            return address;
        }
    }

    /// An array that the collector does not move.
    sealed class Pinned<T> : IDisposable {
        T[] items = new T[0];
        GCHandle pin;

        ~Pinned() {
            Dispose();
        }

        public IntPtr Address => pin.IsAllocated ? pin.AddrOfPinnedObject() : IntPtr.Zero;

        public T[] Room(int count) {
            if (count > items.Length) {
                Dispose();
                items = new T[Math.Max(count, 2 * items.Length)];
                pin = GCHandle.Alloc(items, GCHandleType.Pinned);
            }
            return items;
        }

        public void Dispose() {
            if (pin.IsAllocated) {
                pin.Free();
            }
        }
    }
}

}
