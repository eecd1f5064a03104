// cocos2d-x 2.2 over Hedgerow. docs/porting-cocos2d-x.md lists the classes, and what differs.
#ifndef __COCOS2D_H__
#define __COCOS2D_H__

#include "cocos2d/director.h"
#include "cocos2d/files.h"
#include "cocos2d/grids.h"
#include "cocos2d/menus.h"
#include "cocos2d/particles.h"
#include "cocos2d/tile_maps.h"
#include "cocos2d/transitions.h"
#include "cocos2d/visuals.h"

#endif
