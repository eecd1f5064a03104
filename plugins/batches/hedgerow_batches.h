// The service of the plugin that writes a frame's batches to a file. MIT OR Apache-2.0.
//
//     const hge_batches_service *batches = hge_service_find(hge, "batches", 1, 0);

#ifndef HEDGEROW_BATCHES_H
#define HEDGEROW_BATCHES_H

#include "hedgerow.h"

typedef struct hge_batches_service {
    // Writes the next frame that begins to `path`, as text. Returns false, and logs why, if it cannot.
    bool (*write_next_frame)(hge_engine *hge, const char *path);
} hge_batches_service;

#endif
