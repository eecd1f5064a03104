// What the generated classes stand on: errors, references, callbacks and conversions.
using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;

namespace Hedgerow {

/// <summary>A call has failed.</summary>
public class HedgerowException : Exception {
    /// <summary>One of Hge.ERROR_*.</summary>
    public uint Code { get; }
    public HedgerowException(uint code, string message) : base(message) { Code = code; }
}

/// <summary>Holds one reference, until it is disposed of or collected. That may be on any thread, and after the
/// engine's end.</summary>
public partial class Handle : IDisposable {
    public IntPtr Pointer { get; private set; }
    public ulong Id { get; private set; }
    internal virtual bool IsWeak => false;
    int owns;

    /// <summary>Takes over the caller's reference, or takes a new one. Null for 0.</summary>
    public static T Of<T>(IntPtr engine, ulong id, bool isGiven) where T : Handle, new() {
        if (id == 0) return null;
        var made = new T { Pointer = engine, Id = id };
        made.owns = !made.IsWeak && (isGiven || Native.hge_retain(engine, id) != 0) ? 1 : 0;
        return made;
    }

    /// <summary>The same object as another class, such as a node that is known to be a label.</summary>
    public T As<T>() where T : Handle, new() => Of<T>(Pointer, Id, false);

    public void Dispose() {
        if (Interlocked.Exchange(ref owns, 0) != 0) Native.hge_release(Pointer, Id);
        GC.SuppressFinalize(this);
    }

    ~Handle() { Dispose(); }
    public override bool Equals(object other) => (other as Handle)?.Id == Id;
    public override int GetHashCode() => Id.GetHashCode();
}

/// <summary>Owns an engine until it is disposed of, on the thread that made it.</summary>
public partial class Engine : IDisposable {
    public IntPtr Pointer { get; private set; }

    /// <summary>The base folder is the program's by default.</summary>
    public Engine(Config config = default(Config)) {
        config.BaseFolder = config.BaseFolder ?? AppDomain.CurrentDomain.BaseDirectory;
        Pointer = Native.hge_engine_create(Runtime.One<Config>(config));
        if (Pointer == IntPtr.Zero) Runtime.Check();
    }

    public void Dispose() {
        if (Pointer != IntPtr.Zero && !Native.hge_engine_destroy(Pointer) || Runtime.Thrown != null) Runtime.Check();
        Pointer = IntPtr.Zero;
    }
}

interface ISized {
    uint Size { set; }
}

// Memory that the engine writes to during one call.
sealed class Scope : IDisposable {
    readonly List<GCHandle> pinned = new List<GCHandle>();

    public IntPtr Pin(Array array) {
        if (array == null) return IntPtr.Zero;
        pinned.Add(GCHandle.Alloc(array, GCHandleType.Pinned));
        return pinned[pinned.Count - 1].AddrOfPinnedObject();
    }

    public IntPtr Room<T>(int count) {
        IntPtr room = Pin(new long[(Marshal.SizeOf<T>() * count + 7) / 8]);
        if (default(T) is ISized) Marshal.WriteInt32(room, Marshal.SizeOf<T>());
        return room;
    }

    public void Dispose() => pinned.ForEach(each => each.Free());
}

static class Runtime {
    // What a callback has thrown, on its way round the engine to the caller.
    [ThreadStatic] public static ExceptionDispatchInfo Thrown;
    public static readonly ReleaseFn Release = Forget;

    // After a result of 0, which is a failure only if the engine has left an error.
    public static void Check() {
        uint code = Native.hge_last_error_code();
        if (code == 0 && Thrown == null) return;
        string message = Text(Native.hge_last_error());
        Native.hge_clear_error();
        Interlocked.Exchange(ref Thrown, null)?.Throw();
        throw new HedgerowException(code, message);
    }

    public static IntPtr Keep(Delegate host) => host == null ? IntPtr.Zero : GCHandle.ToIntPtr(GCHandle.Alloc(host));

    public static void Forget(IntPtr user) {
        if (user != IntPtr.Zero) GCHandle.FromIntPtr(user).Free();
    }

    public static bool Call<T>(IntPtr user, Func<T, bool> call) {
        ExceptionDispatchInfo earlier = Interlocked.Exchange(ref Thrown, null);
        try {
            return call((T)GCHandle.FromIntPtr(user).Target);
        } catch (Exception error) {
            earlier = earlier ?? ExceptionDispatchInfo.Capture(error);
            return false;
        } finally {
            Thrown = earlier;
        }
    }

    public static T[] One<T>(T? value) where T : struct => value.HasValue ? Sized(new[] { value.Value }) : null;

    public static T[] Sized<T>(T[] values) where T : struct => values == null ? null : Array.ConvertAll(values, value => {
        object boxed = value;
        if (boxed is ISized) ((ISized)boxed).Size = (uint)Marshal.SizeOf<T>();
        return (T)boxed;
    });

    public static T[] AtLeast<T>(T[] values, long count) {
        if (values == null || values.Length >= count) return values;
        throw new ArgumentException($"an array has {values.Length} elements, and needs {count}");
    }

    public static ulong[] Ids(Handle[] handles) => handles == null ? null : Array.ConvertAll(handles, each => each?.Id ?? 0);

    static byte[] BytesAt(IntPtr first, int size) {
        var bytes = new byte[size];
        if (size > 0) Marshal.Copy(first, bytes, 0, size);
        return bytes;
    }

    public static string Text(IntPtr first) {
        if (first == IntPtr.Zero) return null;
        int size = 0;
        while (Marshal.ReadByte(first, size) != 0) size++;
        return Encoding.UTF8.GetString(BytesAt(first, size));
    }

    public static string Copied(Func<IntPtr, UIntPtr, UIntPtr> copy) {
        UIntPtr capacity = copy(IntPtr.Zero, UIntPtr.Zero);
        using (var scope = new Scope()) {
            IntPtr buffer = scope.Room<byte>((int)capacity + 1);
            if (capacity == UIntPtr.Zero || copy(buffer, capacity) == UIntPtr.Zero) Check();
            return Text(buffer);
        }
    }

    public static byte[] Bytes(IntPtr first, IntPtr size, bool frees) {
        byte[] bytes = BytesAt(first, (int)Marshal.ReadIntPtr(size));
        if (frees) Native.hge_resource_free(first);
        return bytes;
    }

    public static string[] Texts(IntPtr list) {
        var all = new List<string>();
        for (IntPtr each = list; each != IntPtr.Zero && Marshal.ReadIntPtr(each) != IntPtr.Zero; each += IntPtr.Size)
            all.Add(Text(Marshal.ReadIntPtr(each)));
        Native.hge_resource_free(list);
        return all.ToArray();
    }

    public static float[] Floats(IntPtr first, int count) {
        var all = new float[count];
        Marshal.Copy(first, all, 0, count);
        return all;
    }
}

}
