#include "sprite_nodes/CCSprite.h"

#include "CCDirector.h"

namespace cocos2d {

// A sprite without a texture has no size, and once it is given one draws white.
static hge_node blankSprite() {
    const char *name = "cocos2d:white";
    hge_engine *hge = CCDirector::getEngine();
    if (!hge_cache_has(hge, HGE_KIND_TEXTURE, name)) {
        const uint32_t white = 0xFFFFFFFF;
        hge_cache_put(hge, name, hge_autorelease(hge, hge_texture_create(hge, 1, 1, &white, nullptr)));
    }
    hge_node sprite = hge_sprite_create(hge, hge_cache_get(hge, HGE_KIND_TEXTURE, name));
    hge_node_set_size(hge, sprite, 0, 0);
    return sprite;
}

CCSprite::CCSprite() : CCNode(blankSprite()) { markAsLibraryClass(); }

CCSprite *CCSprite::create(const char *file) {
    CCSprite *made = new CCSprite;
    return detail::autoreleaseIf(made->initWithFile(file), made);
}

bool CCSprite::initWithFile(const char *file) {
    hge_engine *hge = CCDirector::getEngine();
    hge_texture texture = hge_cache_add_texture(hge, file);
    return texture && hge_sprite_set_picture(hge, getHandle(), texture);
}

void CCSprite::setOpacity(unsigned char opacity) {
    hge_node_set_opacity(CCDirector::getEngine(), getHandle(), opacity / 255.0f);
}

unsigned char CCSprite::getOpacity() {
    return hge_node_get_opacity(CCDirector::getEngine(), getHandle()) * 255 + 0.001f;
}

} // namespace cocos2d
