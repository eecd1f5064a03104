using System;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading;
using Hedgerow;

static class Tests {
    const uint Red = 0xFFFF0000;

    static void Check(bool holds, [CallerLineNumber] int line = 0) {
        if (!holds) throw new Exception($"line {line}");
    }

    static T Thrown<T>(System.Action call) where T : Exception {
        try { call(); } catch (T error) { return error; }
        throw new Exception("nothing was thrown");
    }

    static void AFailureHasTheEnginesMessageAndLeavesNoTrace(Engine hge) {
        var error = Thrown<HedgerowException>(() => hge.TextureLoad("héro.png"));
        Check(error.Code == Hge.ERROR_NOT_FOUND && error.Message.Contains("héro.png"));
        Check(!hge.KeyIsDown(Hge.KEY_A) && hge.NodeCreate().Parent == null);
    }

    static void AFinalizerGivesTheReferenceBackFromItsThread(Engine hge) {
        ulong id = 0;
        var maker = new System.Action(() => { for (int i = 0; i < 100; i++) id = i == 0 ? hge.NodeCreate().Id : id + 0 * hge.NodeCreate().Id; });
        maker();
        GC.Collect();
        GC.WaitForPendingFinalizers();
        hge.FrameBegin();
        Check(!Native.hge_is_valid(hge.Pointer, id));
        Node late = hge.NodeCreate();
        hge.Dispose();
        var thread = new Thread(late.Dispose);
        thread.Start();
        thread.Join();
    }

    static void AnExceptionInACallbackReachesTheCaller(Engine hge) {
        Scene scene = hge.SceneCreate();
        scene.ScheduleUpdate(0, (node, seconds) => { throw new InvalidOperationException(node.Equals(scene).ToString()); });
        hge.DirectorRun(scene);
        GC.Collect();
        Check(Thrown<InvalidOperationException>(() => hge.FrameBegin()).Message == "True");
    }

    static void ArraysAndStructsCrossBothWays(Engine hge) {
        Texture texture = hge.TextureCreate(2, 2, Enumerable.Repeat(0xFFFFFFFF, 4).ToArray());
        var items = new[] { 1, 5 }.Select(x => new SpriteItem { X = x, Y = 1, ScaleX = 1, ScaleY = 1, Color = Red }).ToArray();
        var pixels = new uint[256];
        hge.EventInject(new Event { Kind = Hge.EVENT_TEXT, Text = "ä" });
        hge.FrameBegin();
        hge.GfxSprites(texture, items, 1);
        hge.GfxReadPixels(0, 0, 16, 16, pixels);
        Check(pixels[0] == Red && pixels[4] == 0xFF000000 && hge.EventPoll()?.Text == "ä" && hge.EventPoll() == null);
        Thrown<ArgumentException>(() => hge.TextureCreate(9, 9, new uint[1]));

        Particles fire = hge.ParticlesCreatePreset("fire");
        ParticleSettings settings = fire.Settings;
        settings.StartColor[1].Max = 0.5f;
        fire.Settings = settings;
        Check(fire.Settings.StartColor[1].Max == 0.5f && hge.LabelCreate("é").As<Node>().As<Label>().Text == "é");
        Store store = hge.StoreOpenFolder("saves");
        store.SaveWrite("one", new byte[] { 1, 0, 2 });
        Check(store.SaveLoad("one")[2] == 2 && store.SaveGetNames().Single() == "one");
    }

    static void Main() {
        foreach (var test in new Action<Engine>[] {
            AFailureHasTheEnginesMessageAndLeavesNoTrace, AFinalizerGivesTheReferenceBackFromItsThread,
            AnExceptionInACallbackReachesTheCaller, ArraysAndStructsCrossBothWays,
        }) {
            using (var hge = new Engine(new Config { Width = 16, Height = 16 })) test(hge);
        }
    }
}
