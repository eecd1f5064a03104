"""Catch the apples with the arrow keys."""

import sys

# Where the package is, unless pip has installed it.
sys.path.append("@SDK@/share/hedgerow/python")

import hedgerow as hg  # noqa: E402

with hg.Engine(title="Apples", width=640, height=480) as hge:
    hge.resource_attachfolder("resources")

    scene = hge.scene_create()
    crunch = hge.sound_load("apple.ogg")
    hero = hge.sprite_create(hge.texture_load("hero.png"))
    apple = hge.sprite_create(hge.texture_load("apple.png"))
    label = hge.label_create("Apples: 0")
    for child, position in (hero, (320, 440)), (apple, (480, -20)), (label, (60, 20)):
        child.position = position
        scene.add_child(child)
    score = 0

    def update(_: hg.Node, seconds: float) -> None:
        global score
        x, y = hero.position
        apple_x, apple_y = apple.position
        x += 480 * seconds * (hge.key_is_down(hg.KEY_RIGHT) - hge.key_is_down(hg.KEY_LEFT))
        hero.position = min(max(x, 0), 640), y
        apple.position = apple_x, apple_y + 240 * seconds

        is_caught = hero.contains_point(apple_x, apple_y)
        if is_caught:
            score += 1
            label.text = f"Apples: {score}"
            crunch.play()
        if is_caught or apple_y > 500:
            apple.position = hge.random_int(40, 600), -20

    apple.run_action(hge.action_rotate_by(1, 2).repeat(0))
    scene.schedule_update(0, update)
    hge.director_run(scene)

    while hge.frame_begin():
        hge.gfx_clear(0xFF305878)
        hge.director_draw()
        hge.frame_end()
