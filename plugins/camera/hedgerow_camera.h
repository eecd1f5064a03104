// The service of the camera plugin. MIT OR Apache-2.0.
//
//     const hge_camera_service *cameras = hge_service_find(hge, "camera", 1, 0);

#ifndef HEDGEROW_CAMERA_H
#define HEDGEROW_CAMERA_H

#include "hedgerow.h"

// A call that fails returns false, 0 or NULL, and logs why.
typedef struct hge_camera_service {
    // Why the last call on this thread that failed did.
    const char *(*last_error)(void);
    // The path and the name of camera `index`, from 0, which last until the next call. False past the last.
    bool (*get_device)(uint32_t index, const char **path, const char **name);
    // Opens `source`: a path under /dev, NULL for the first camera, or the name of a recorded stream, which repeats.
    // A camera takes the nearest size that it has, 640 by 480 for 0. A recording is JPEG files one after another, or
    // else bare YUYV frames of exactly this size. Close it with hge_release.
    hge_object (*open)(hge_engine *hge, const char *source, uint32_t width, uint32_t height);
    bool (*get_size)(hge_engine *hge, hge_object camera, uint32_t *width, uint32_t *height);
    // Whether a capture would return at once. Otherwise it waits, for up to 5 seconds.
    bool (*is_ready)(hge_engine *hge, hge_object camera);
    // Captures a frame as 0xAARRGGBB into `pixels`, which has room for `capacity` of them.
    bool (*capture_image)(hge_engine *hge, hge_object camera, uint32_t *pixels, size_t capacity);
    // Captures a frame into the camera's texture, which is the same every time, and which the camera holds.
    hge_texture (*capture_texture)(hge_engine *hge, hge_object camera);
    // Captures a frame and saves it as hge_texture_save does. NULL is capture.bmp in the working folder.
    bool (*save)(hge_engine *hge, hge_object camera, const char *path);
} hge_camera_service;

#endif
