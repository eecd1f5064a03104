/* Shows the first camera, or else a recording of one frame, through the camera plugin. Space saves capture.bmp. */
#include <hedgerow.h>
#include <hedgerow_camera.h>
#include <stdio.h>

int main(void) {
    hge_engine *hge =
        hge_engine_create(&(hge_config){.size = sizeof(hge_config), .title = "Camera", .width = 640, .height = 480});
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;
    hge_plugin_set_folder(hge, "../lib/hedgerow/plugins");
    hge_plugin_install(hge);
    const hge_camera_service *cameras = hge_service_find(hge, "camera", 1, 0);
    if (!cameras) return puts(hge_last_error()), 1;

    bool is_live = !hge_engine_is_headless(hge) && cameras->get_device(0, NULL, NULL);
    hge_object camera = cameras->open(hge, is_live ? NULL : "meadow.mjpeg", 640, 480);
    hge_texture picture = cameras->capture_texture(hge, camera);
    if (!picture) {
        puts(cameras->last_error());
        return 1;
    }
    while (hge_frame_begin(hge)) {
        if (cameras->is_ready(hge, camera)) cameras->capture_texture(hge, camera);
        if (hge_key_was_pressed(hge, HGE_KEY_SPACE)) cameras->save(hge, camera, NULL);
        hge_gfx_image(hge, picture, NULL, 0, 0, 640, 480, 0xFFFFFFFF);
        hge_frame_end(hge);
    }
    hge_engine_destroy(hge);
}
