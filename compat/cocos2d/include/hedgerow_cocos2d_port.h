// What `hedgerow port` puts before every source file of a cocos2d-x game.
#ifndef HEDGEROW_COCOS2D_PORT_H
#define HEDGEROW_COCOS2D_PORT_H

#include <hedgerow_port.h>

// On Windows cocos2d.h brings windows.h with it, and games that were written there use its names.
#if defined(HEDGEROW_WINDOWS_NAMES)
#define NOMINMAX
#include <windows.h>
#endif

#endif
