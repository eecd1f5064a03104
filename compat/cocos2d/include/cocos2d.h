// The cocos2d-x 2.x API over Hedgerow. docs/cocos2d.md lists what it covers.
#ifndef __COCOS2D_H__
#define __COCOS2D_H__

#include "CCDirector.h"
#include "actions/CCAction.h"
#include "sprite_nodes/CCSprite.h"

#endif
