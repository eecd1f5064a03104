// Sprites and batch nodes. A sprite keeps its quad, for games to read, but the engine's sprite is what is drawn.
#include "internal.h"
#include "overrides.h"

namespace cocos2d {

static void *const *spriteMethods;

static CCTexture2D *plainTexture(uint32_t pixel) {
    auto *texture = new CCTexture2D;
    texture->initWithData(std::array{pixel, pixel, pixel, pixel}.data(), kCCTexture2DPixelFormat_RGBA8888, 2, 2,
                          {2, 2});
    return texture;
}

static hge_texture nothing() {
    static CCTexture2D *clear = plainTexture(0);
    return clear->getEngineTexture();
}

CCSprite::CCSprite() : CCSprite(hge_sprite_create(engine(), nothing())) {
    m_isEngineSprite = true;
    m_drawnSize = {2, 2};
}

CCSprite::CCSprite(uint64_t handle) : CCNodeRGBA(handle) {
    static CCGLProgram *usual = retained(builtIn(kCCShader_PositionTextureColor));
    hold(m_pShaderProgram, usual);
    if (!spriteMethods) {
        spriteMethods = methodsOf(this);
        markDrawAsPlain();
    }
}

bool CCSprite::initWithTexture(CCTexture2D *texture, const CCRect &rect, bool rotated) {
    m_bFlipX = m_bFlipY = false;
    m_obAnchorPoint = {0.5f, 0.5f};
    m_isStarting = true;
    setTexture(texture);
    m_isStarting = false;
    setTextureRect(rect, rotated, rect.size);
    updateColor();
    return true;
}

bool CCSprite::initWithSpriteFrame(CCSpriteFrame *frame) {
    if (!(frame && initWithTexture(frame->getTexture(), frame->getRect()))) return false;
    setDisplayFrame(frame);
    return true;
}

bool CCSprite::initWithSpriteFrameName(const char *name) {
    return initWithSpriteFrame(CCSpriteFrameCache::sharedSpriteFrameCache()->spriteFrameByName(name));
}

bool CCSprite::initWithFile(const char *file) {
    CCTexture2D *texture = CCTextureCache::sharedTextureCache()->addImage(file);
    return texture && initWithTexture(texture, CCRect(CCPointZero, texture->getContentSize()));
}

bool CCSprite::initWithFile(const char *file, const CCRect &rect) {
    CCTexture2D *texture = CCTextureCache::sharedTextureCache()->addImage(file);
    return texture && initWithTexture(texture, rect);
}

void CCSprite::setTexture(CCTexture2D *texture) {
    static CCTexture2D *white = plainTexture(~0u);
    if (m_pobTexture == (texture = texture ? texture : white)) return;
    // The same share of the new texture is shown.
    CCPoint stretch = m_pobTexture ? ccp(texture->getPixelsWide() / double(m_pobTexture->getPixelsWide()),
                                         texture->getPixelsHigh() / double(m_pobTexture->getPixelsHigh()))
                                   : ccp(1, 1);
    m_region = {ccpCompMult(m_region.origin, stretch), ccpCompMult(m_region.size, stretch)};
    hold(m_pobTexture, texture);
    updateBlendFunc();
    if (!m_isStarting) passPicture();
}

void CCSprite::updateBlendFunc() {
    m_sBlendFunc = usualBlend(m_pobTexture);
    setOpacityModifyRGB(m_sBlendFunc.src == GL_ONE);
}

void CCSprite::setTextureRect(const CCRect &rect, bool rotated, const CCSize &untrimmed) {
    m_bRectRotated = rotated;
    setContentSize(untrimmed);
    setVertexRect(rect);
    setTextureCoords(rect);
    CCPoint offset =
        ccpCompMult(m_obUnflippedOffsetPositionFromCenter, {m_bFlipX ? -1.0f : 1.0f, m_bFlipY ? -1.0f : 1.0f});
    m_obOffsetPosition = offset + (m_obContentSize - m_obRect.size) / 2;
    CCPoint low = m_obOffsetPosition, high = low + m_obRect.size;
    m_sQuad.bl.vertices = {low.x, low.y, 0};
    m_sQuad.br.vertices = {high.x, low.y, 0};
    m_sQuad.tl.vertices = {low.x, high.y, 0};
    m_sQuad.tr.vertices = {high.x, high.y, 0};
    m_pictureSize = m_obContentSize;
    passPicture();
}

void CCSprite::setTextureCoords(CCRect rect) {
    if (!m_pobTexture) return;
    m_region = CC_RECT_POINTS_TO_PIXELS(rect);
    if (m_bRectRotated) std::swap(m_region.size.width, m_region.size.height);
    auto at = [this](bool isRight, bool isTop) {
        isRight ^= m_bFlipX;
        isTop ^= m_bFlipY;
        CCPoint texel =
            m_region.origin + ccpCompMult(m_region.size, m_bRectRotated ? ccp(isTop, isRight) : ccp(isRight, !isTop));
        return ccTex2F{texel.x / float(m_pobTexture->getPixelsWide()), texel.y / float(m_pobTexture->getPixelsHigh())};
    };
    m_sQuad.bl.texCoords = at(false, false);
    m_sQuad.br.texCoords = at(true, false);
    m_sQuad.tl.texCoords = at(false, true);
    m_sQuad.tr.texCoords = at(true, true);
}

void CCSprite::passPicture() {
    if (!m_isEngineSprite) {
        passAnchor();
        return refreshHooks();
    }
    bool wasOdd = m_isOdd;
    auto isEmpty = [](const CCSize &size) { return !(size.width > 0 && size.height > 0); };
    CCSize upright = m_bRectRotated ? CCSize(m_region.size.height, m_region.size.width) : m_region.size;
    m_isOdd = overrides(methodsOf(this), spriteMethods, &CCSprite::setTextureCoords) ||
              (m_obRect.size.width && m_obRect.size.height &&
               (isEmpty(upright) || isEmpty(m_pictureSize) || isEmpty(m_obRect.size)));
    bool isShown = m_pobTexture && m_pobTexture->getEngineTexture() && !m_isOdd && !isEmpty(m_obRect.size);
    hge_rect region = {m_region.origin.x, m_region.origin.y, m_region.size.width, m_region.size.height};
    CCSize sizeThere = upright;
    if (!isShown) {
        hge_sprite_set_texture(engine(), m_handle, nothing(), nullptr);
        sizeThere = {2, 2};
    } else if (!m_bRectRotated && m_obRect.size.equals(m_pictureSize) && m_obOffsetPosition.equals(CCPointZero)) {
        hge_sprite_set_texture(engine(), m_handle, m_pobTexture->getEngineTexture(), &region);
    } else {
        CCPoint texels(upright.width / m_obRect.size.width, upright.height / m_obRect.size.height);
        CCPoint margin = ccpCompMult(CCPoint((m_pictureSize - m_obRect.size) / 2) +
                                         ccpCompMult(m_obUnflippedOffsetPositionFromCenter, {1, -1}),
                                     texels);
        sizeThere = ccpCompMult(m_pictureSize, texels);
        hge_rect trim = {margin.x, margin.y, sizeThere.width, sizeThere.height};
        hge_sprite_frame frame =
            hge_sprite_frame_create(engine(), m_pobTexture->getEngineTexture(), &region, m_bRectRotated, &trim);
        hge_sprite_set_picture(engine(), m_handle, frame);
        hge_release(engine(), frame);
    }
    m_drawnSize = isShown ? m_pictureSize : sizeThere;
    if (!m_drawnSize.equals(sizeThere)) hge_node_set_size(engine(), m_handle, m_drawnSize.width, m_drawnSize.height);
    if (int flips = m_bFlipX + 2 * m_bFlipY; std::exchange(m_passedFlips, flips) != flips)
        hge_sprite_set_flip(engine(), m_handle, m_bFlipX, m_bFlipY);
    passAnchor();
    if (m_isOdd != wasOdd) refreshHooks();
}

void CCSprite::updateColor() {
    ccColor4B color = vertexColor(_displayedColor, _displayedOpacity, m_bOpacityModifyRGB);
    m_sQuad.bl.colors = m_sQuad.br.colors = m_sQuad.tl.colors = m_sQuad.tr.colors = color;
    ccBlendFunc blend = m_pobBatchNode ? m_pobBatchNode->getBlendFunc() : m_sBlendFunc;
    bool isPremultiplied = m_pobTexture && m_pobTexture->hasPremultipliedAlpha();
    uint32_t mode =
        isPremultiplied == m_bOpacityModifyRGB || color.a == 255 ? modeFor(blend, isPremultiplied) : NO_MODE;
    if (!m_isEngineSprite) mode = blend.dst == GL_ONE ? HGE_BLEND_ADD : HGE_BLEND_ALPHA;
    if (mode == NO_MODE) hge_node_set_blend_factors(engine(), m_handle, blend.src, blend.dst);
    else if (mode != m_passedBlend) hge_node_set_blend(engine(), m_handle, mode);
    uint32_t passed = packed(mode == NO_MODE ? color : withAlpha(_displayedColor, _displayedOpacity));
    if (m_passedBlend = mode; std::exchange(m_passedColor, passed) != passed)
        hge_node_set_color(engine(), m_handle, passed);
}

bool CCSprite::needsDrawCalled() {
    CCGLProgram *program = m_pobBatchNode ? m_pobBatchNode->getShaderProgram() : m_pShaderProgram;
    return m_isOdd || (program && !program->isUsual()) || (!m_isBatched && CCNode::needsDrawCalled());
}

void CCSprite::draw() {
    CCSpriteBatchNode *batch = m_pobBatchNode;
    drawQuads(m_pobTexture, &m_sQuad, 1, batch ? batch->getBlendFunc() : m_sBlendFunc,
              batch ? batch->getShaderProgram() : getShaderProgram());
}

void CCSprite::addChild(CCNode *child, int z, int tag) {
    if (auto *sprite = m_pobBatchNode ? dynamic_cast<CCSprite *>(child) : nullptr) sprite->setBatchNode(m_pobBatchNode);
    CCNode::addChild(child, z, tag);
}

static void lendTo(CCArray *children, CCSpriteBatchNode *batch) {
    CCObject *child;
    CCARRAY_FOREACH(children, child)
        if (auto *sprite = dynamic_cast<CCSprite *>(child)) sprite->setBatchNode(batch);
}

void CCSprite::setBatchNode(CCSpriteBatchNode *batch) {
    m_isBatched = (m_pobBatchNode = batch);
    updateColor();
    refreshHooks();
    lendTo(m_pChildren, batch);
}

void CCSprite::setDisplayFrame(CCSpriteFrame *frame) {
    if (!frame) return;
    m_obUnflippedOffsetPositionFromCenter = frame->getOffset();
    m_isStarting = true;
    if (frame->getTexture() != m_pobTexture) setTexture(frame->getTexture());
    m_isStarting = false;
    setTextureRect(frame->getRect(), frame->isRotated(), frame->getOriginalSize());
}

void CCSprite::setDisplayFrameWithAnimationName(const char *name, int index) {
    CCAnimation *animation = CCAnimationCache::sharedAnimationCache()->animationByName(name);
    if (CCObject *frame = animation ? animation->getFrames()->objectAtIndex(index) : nullptr)
        setDisplayFrame(static_cast<CCAnimationFrame *>(frame)->getSpriteFrame());
}

CCSpriteFrame *CCSprite::displayFrame() {
    return CCSpriteFrame::createWithTexture(getTexture(), CC_RECT_POINTS_TO_PIXELS(m_obRect), m_bRectRotated,
                                            CC_POINT_POINTS_TO_PIXELS(m_obUnflippedOffsetPositionFromCenter),
                                            CC_SIZE_POINTS_TO_PIXELS(m_obContentSize));
}

unsigned int CCSprite::getAtlasIndex() {
    return m_pobBatchNode ? m_pobBatchNode->getDescendants()->indexOfObject(this) : CCSpriteIndexNotInitialized;
}

CCTextureAtlas *CCSprite::getTextureAtlas() { return m_pobBatchNode ? m_pobBatchNode->getTextureAtlas() : nullptr; }

CCSpriteBatchNode::~CCSpriteBatchNode() {
    CCObject *child;
    // Only those that outlive it need to be told.
    CCARRAY_FOREACH(m_pChildren, child)
        if (auto *node = static_cast<CCNode *>(child); !node->isSingleReference() || node->getChildrenCount())
            node->setParent(nullptr);
    drop(m_pobTextureAtlas);
}

bool CCSpriteBatchNode::initWithTexture(CCTexture2D *texture, unsigned int) {
    hold(m_pobTextureAtlas, CCTextureAtlas::createWithTexture(texture, 0));
    m_blendFunc = usualBlend(texture);
    setShaderProgram(builtIn(kCCShader_PositionTextureColor));
    return true;
}

static void listInOrder(CCNode *node, CCArray *list, bool isListed) {
    node->sortAllChildren();
    for (CCNode *child : Snapshot<CCNode>(node->getChildren())) {
        if (child->getZOrder() >= 0 && !std::exchange(isListed, true)) list->addObject(node);
        listInOrder(child, list, false);
    }
    if (!isListed) list->addObject(node);
}

CCArray *CCSpriteBatchNode::getDescendants() {
    CCArray *list = CCArray::create();
    listInOrder(this, list, true);
    return list;
}

void CCSpriteBatchNode::addChild(CCNode *child, int z, int tag) {
    if (child && child->getParent()) {
        child->retain();
        child->autorelease();
        child->removeFromParentAndCleanup(false);
    }
    if (auto *sprite = dynamic_cast<CCSprite *>(child)) sprite->setBatchNode(this);
    CCNode::addChild(child, z, tag);
}

void CCSpriteBatchNode::setTexture(CCTexture2D *texture) {
    m_pobTextureAtlas->setTexture(texture);
    m_blendFunc = usualBlend(texture);
    for (CCNode *node : Snapshot<CCNode>(getDescendants()))
        if (auto *sprite = dynamic_cast<CCSprite *>(node)) sprite->setTexture(texture);
}

void CCSpriteBatchNode::refreshSprites() { lendTo(m_pChildren, this); }

} // namespace cocos2d
