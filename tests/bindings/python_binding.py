import gc
import threading
import unittest
import weakref

import hedgerow as hg
import numpy as np

RED, GREEN = 0xFFFF0000, 0xFF00FF00


class Binding(unittest.TestCase):
    def setUp(self):
        self.hge = self.enterContext(hg.Engine(width=16, height=16, base_folder="."))
        self.hge.log_set_callback(lambda level, line: None)

    def frame(self):
        self.hge.frame_begin()
        self.hge.frame_end()

    def test_a_failure_has_the_engines_message_and_leaves_no_trace(self):
        with self.assertRaisesRegex(hg.Error, "hero.png") as caught:
            self.hge.texture_load("hero.png")
        self.assertEqual(caught.exception.code, hg.ERROR_NOT_FOUND)
        self.assertIs(self.hge.key_is_down(hg.KEY_A), False)
        self.assertIsNone(self.hge.node_create().parent)

    def test_properties_and_casts(self):
        label, parent = self.hge.label_create("é" * 500), self.hge.node_create()
        label.position, label.name = (1, 2), "score"
        parent.add_child(label)
        found = hg.Label(parent.find_by_name("score"))
        self.assertEqual((found, found.position, found.text), (label, (1, 2), "é" * 500))
        with self.assertRaises(AttributeError):
            label.positon = (0, 0)

    def test_a_reference_is_given_back_by_with_by_another_thread_and_after_the_end(self):
        with self.hge.node_create() as node:
            self.assertTrue(node.is_valid())
        self.assertFalse(node.is_valid())
        held = [self.hge.node_create()]
        number, late = held[0].id, self.hge.node_create()
        thread = threading.Thread(target=held.clear)
        thread.start()
        thread.join()
        self.frame()
        self.assertFalse(hg.c.hge_is_valid(self.hge.pointer, number))
        self.hge.destroy()
        del late
        self.assertEqual(hg.c.hge_last_error_code(), 0)

    def test_an_exception_in_a_callback_reaches_the_caller_and_the_callback_is_freed(self):
        scene, calls = self.hge.scene_create(), []

        def broken(node, seconds):
            raise KeyError(node == scene)

        task, watch = scene.schedule_update(0, broken), weakref.ref(broken)
        scene.schedule_update(1, lambda node, seconds: calls.append(node.position))
        self.hge.director_run(scene)
        with self.assertRaisesRegex(KeyError, "True"):
            self.hge.frame_begin()
        self.assertEqual(calls, [(0, 0)])
        task.cancel()
        del broken
        self.hge.frame_end()
        self.frame()
        gc.collect()
        self.assertIsNone(watch())

    def test_arrays_are_buffers_or_lists_and_are_checked(self):
        hge = self.hge
        texture = hge.texture_create(2, 2, np.full((2, 2), 0xFFFFFFFF, np.uint32))
        items = np.zeros(2, np.dtype(hg.SpriteItem))
        items["x"], items["y"], items["scale_x"], items["scale_y"], items["color"] = [1, 5], 1, 1, 1, RED
        hge.frame_begin()
        hge.gfx_sprites(texture, items)
        hge.gfx_sprites(texture, [hg.SpriteItem(3, 1, 0, 1, 1, GREEN)])
        pixels = np.zeros((16, 16), np.uint32)
        hge.gfx_read_pixels(0, 0, 16, 16, pixels)
        self.assertEqual(list(pixels[0, ::2][:4]), [RED, GREEN, RED, 0xFF000000])
        self.assertRaises(ValueError, hge.texture_create, 9, 9, [0])
        self.assertRaises(TypeError, hge.gfx_polygon, np.zeros(6), RED)
        self.assertRaises(TypeError, hge.gfx_read_pixels, 0, 0, 1, 1, bytes(4))
        hge.gfx_translate(3, 4)
        self.assertEqual(hge.gfx_get_transform(), [1, 0, 0, 1, 3, 4])
        self.assertEqual(hge.action_sequence([hge.action_delay(1), hge.action_delay(2)]).duration, 3)

    def test_structs_bytes_and_lists_are_copies(self):
        for text in "ä", "b":
            self.hge.event_inject(hg.Event(kind=hg.EVENT_TEXT, text=text))
        self.hge.frame_begin()
        events = list(iter(self.hge.event_poll, None))
        self.assertEqual([each.text for each in events if each.kind == hg.EVENT_TEXT], ["ä", "b"])
        store = self.hge.store_open_folder("saves")
        store.save_write("one", b"a\0b")
        self.assertEqual((store.save_load("one"), store.save_get_names()), (b"a\0b", ["one"]))
        self.assertRaises(AttributeError, hg.TextStyle, colour=RED)


unittest.main()
