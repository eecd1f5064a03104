// The extensions that the layer has: nine-slice sprites, scroll and table views, the edit box, and the controls.
#ifndef __COCOS2D_EXT_H__
#define __COCOS2D_EXT_H__

#include "cocos2d/controls.h"
#include "cocos2d/scrolling.h"

#endif
