// Catch the apples with the arrow keys.
using System;
using Hedgerow;

static class Game {
    static T Add<T>(Node parent, T child, float x, float y) where T : Node {
        child.Position = (x, y);
        parent.AddChild(child);
        return child;
    }

    static void Main() {
        using (var hge = new Engine(new Config { Title = "Apples", Width = 640, Height = 480 })) {
            hge.ResourceAttachfolder("resources");

            Scene scene = hge.SceneCreate();
            Sound crunch = hge.SoundLoad("apple.ogg");
            Sprite hero = Add(scene, hge.SpriteCreate(hge.TextureLoad("hero.png")), 320, 440);
            Sprite apple = Add(scene, hge.SpriteCreate(hge.TextureLoad("apple.png")), 480, -20);
            Label label = Add(scene, hge.LabelCreate("Apples: 0"), 60, 20);
            int score = 0;

            apple.RunAction(hge.ActionRotateBy(1, 2).Repeat(0));
            scene.ScheduleUpdate(0, (_, seconds) => {
                var at = apple.Position;
                int way = (hge.KeyIsDown(Hge.KEY_RIGHT) ? 1 : 0) - (hge.KeyIsDown(Hge.KEY_LEFT) ? 1 : 0);
                hero.SetPosition(Math.Min(Math.Max(hero.Position.X + 480 * seconds * way, 0), 640), hero.Position.Y);
                apple.SetPosition(at.X, at.Y + 240 * seconds);

                bool isCaught = hero.ContainsPoint(at.X, at.Y);
                if (isCaught) {
                    label.Text = $"Apples: {++score}";
                    crunch.Play();
                }
                if (isCaught || at.Y > 500) apple.SetPosition(hge.RandomInt(40, 600), -20);
            });
            hge.DirectorRun(scene);

            while (hge.FrameBegin()) {
                hge.GfxClear(0xFF305878);
                hge.DirectorDraw();
                hge.FrameEnd();
            }
        }
    }
}
