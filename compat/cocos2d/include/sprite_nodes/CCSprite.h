#ifndef __SPITE_NODE_CCSPRITE_H__
#define __SPITE_NODE_CCSPRITE_H__

#include "../base_nodes/CCNode.h"

namespace cocos2d {

class CCSprite : public CCNode {
public:
    CCSprite();
    CREATE_FUNC(CCSprite)
    // NULL for a file that does not load.
    static CCSprite *create(const char *file);
    virtual bool initWithFile(const char *file);

    virtual void setOpacity(unsigned char opacity);
    virtual unsigned char getOpacity();
};

} // namespace cocos2d

#endif
