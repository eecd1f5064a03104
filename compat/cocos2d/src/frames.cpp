// Sprite frames and animations, and their caches. Games build and change the dictionaries that these come from.
#include "internal.h"

namespace cocos2d {

bool CCSpriteFrame::initWithTexture(CCTexture2D *texture, const CCRect &rect, bool rotated, PointIn offset,
                                    const CCSize &original) {
    setTexture(texture), setRectInPixels(rect), setOffsetInPixels(offset), m_bRotated = rotated;
    return m_obOriginalSizeInPixels = original, m_obOriginalSize = CC_SIZE_PIXELS_TO_POINTS(original), true;
}

CCObject *CCSpriteFrame::copyWithZone(CCZone *) {
    auto *made = new CCSpriteFrame(*this);
    CC_SAFE_RETAIN(m_pobTexture);
    return made;
}

CCSpriteFrameCache *CCSpriteFrameCache::sharedSpriteFrameCache() {
    static auto *cache = new CCSpriteFrameCache;
    return cache;
}

static CCSpriteFrame *frameOf(CCDictionary *entry, int format, CCTexture2D *texture) {
    auto number = [=](const char *key) { return entry->valueForKey(key)->floatValue(); };
    auto text = [=](const char *older, const char *newer) {
        return entry->valueForKey(format == 3 ? newer : older)->getCString();
    };
    if (format == 0)
        return CCSpriteFrame::createWithTexture(texture, {number("x"), number("y"), number("width"), number("height")},
                                                false, {number("offsetX"), number("offsetY")},
                                                {fabsf(number("originalWidth")), fabsf(number("originalHeight"))});
    CCRect rect = CCRectFromString(text("frame", "textureRect"));
    if (format == 3) rect.size = CCSizeFromString(text("", "spriteSize"));
    return CCSpriteFrame::createWithTexture(texture, rect, CCString(text("rotated", "textureRotated")).boolValue(),
                                            CCPointFromString(text("offset", "spriteOffset")),
                                            CCSizeFromString(text("sourceSize", "spriteSourceSize")));
}

void CCSpriteFrameCache::addSpriteFramesWithDictionary(CCDictionary *list, CCTexture2D *texture) {
    CCDictionary *about = dictionaryIn(list, "metadata"), *frames = texture ? dictionaryIn(list, "frames") : nullptr;
    CCDictElement *each;
    CCDICT_FOREACH(frames, each) {
        auto *entry = dynamic_cast<CCDictionary *>(each->getObject());
        if (!entry || m_frames.objectForKey(each->getStrKey())) continue;
        addSpriteFrame(frameOf(entry, about ? about->valueForKey("format")->intValue() : 0, texture),
                       each->getStrKey());
        for (CCObject *alias : Snapshot<CCObject>(arrayIn(entry, "aliases")))
            if (auto *name = dynamic_cast<CCString *>(alias)) m_aliases[name->m_sString] = each->getStrKey();
    }
}

void CCSpriteFrameCache::addSpriteFramesWithFile(const char *list, CCTexture2D *texture) {
    addSpriteFramesWithDictionary(CCDictionary::createWithContentsOfFile(list), texture);
}
void CCSpriteFrameCache::addSpriteFramesWithFile(const char *list, const char *texture) {
    addSpriteFramesWithFile(list, CCTextureCache::sharedTextureCache()->addImage(texture));
}

void CCSpriteFrameCache::addSpriteFramesWithFile(const char *file) {
    CCDictionary *list = m_loaded.count(file) ? nullptr : CCDictionary::createWithContentsOfFile(file),
                 *about = dictionaryIn(list, "metadata");
    if (!list) return;
    std::string own = file, named = about ? about->valueForKey("textureFileName")->m_sString : "";
    std::string picture = named.empty() ? own.substr(0, own.rfind('.')) + ".png"
                                        : CCFileUtils::sharedFileUtils()->fullPathFromRelativeFile(named.c_str(), file);
    addSpriteFramesWithDictionary(list, CCTextureCache::sharedTextureCache()->addImage(picture.c_str())),
        m_loaded.insert(own);
}

void CCSpriteFrameCache::removeUnusedSpriteFrames() {
    m_loaded.clear(), removeWhere(m_frames, [](CCObject *frame) { return frame->isSingleReference(); });
}
void CCSpriteFrameCache::removeSpriteFramesFromTexture(CCTexture2D *texture) {
    m_loaded.clear(), removeWhere(m_frames, [=](CCObject *frame) {
        return static_cast<CCSpriteFrame *>(frame)->getTexture() == texture;
    });
}

void CCSpriteFrameCache::removeSpriteFrameByName(const char *name) {
    if (name)
        m_loaded.clear(), m_frames.removeObjectForKey(m_aliases.count(name) ? m_aliases.extract(name).mapped() : name);
}

void CCSpriteFrameCache::removeSpriteFramesFromFile(const char *list) {
    if (CCDictionary *frames = dictionaryIn(CCDictionary::createWithContentsOfFile(list), "frames"))
        m_frames.removeObjectsForKeys(frames->allKeys());
    m_loaded.erase(list);
}

CCSpriteFrame *CCSpriteFrameCache::spriteFrameByName(const char *name) {
    CCObject *frame = name ? m_frames.objectForKey(name) : nullptr;
    return static_cast<CCSpriteFrame *>(
        frame || !name || !m_aliases.count(name) ? frame : m_frames.objectForKey(m_aliases[name]));
}

static CCAnimationFrame *stepOf(CCSpriteFrame *frame, float units, CCDictionary *info)
    HEDGEROW_CREATE(CCAnimationFrame, initWithSpriteFrame(frame, units, info))

        CCObject *CCAnimationFrame::copyWithZone(CCZone *) {
    CCAnimationFrame *made = stepOf(copied(m_pSpriteFrame), m_fDelayUnits, copied(m_pUserInfo));
    return made->retain(), made;
}

bool CCAnimation::initWithSpriteFrames(CCArray *frames, float delay) {
    initWithAnimationFrames(nullptr, delay, 1);
    for (CCSpriteFrame *frame : Snapshot<CCSpriteFrame>(frames)) addSpriteFrame(frame);
    return true;
}

bool CCAnimation::initWithAnimationFrames(CCArray *frames, float delay, unsigned int loops) {
    setFrames(frames ? CCArray::createWithArray(frames) : CCArray::create()), m_fDelayPerUnit = delay, m_uLoops = loops,
                                                                              m_fTotalDelayUnits = 0;
    for (CCAnimationFrame *frame : Snapshot<CCAnimationFrame>(m_pFrames)) m_fTotalDelayUnits += frame->getDelayUnits();
    return true;
}

void CCAnimation::addSpriteFrame(CCSpriteFrame *frame) {
    if (!m_pFrames) setFrames(CCArray::create());
    m_pFrames->addObject(stepOf(frame, 1, nullptr)), m_fTotalDelayUnits++;
}

void CCAnimation::addSpriteFrameWithFileName(const char *file) {
    if (CCTexture2D *texture = CCTextureCache::sharedTextureCache()->addImage(file))
        addSpriteFrameWithTexture(texture, {CCPointZero, texture->getContentSize()});
}

CCObject *CCAnimation::copyWithZone(CCZone *) {
    CCAnimation *made = create(m_pFrames, m_fDelayPerUnit, m_uLoops);
    return made->setRestoreOriginalFrame(m_bRestoreOriginalFrame), made->retain(), made;
}

CCAnimationCache *CCAnimationCache::sharedAnimationCache() {
    static auto *cache = new CCAnimationCache;
    return cache;
}

// In the first format a frame is a name, and in the second a dictionary.
static CCAnimation *animationOf(CCDictionary *entry, const char *name) {
    CCArray *steps = CCArray::create();
    for (CCObject *listed : Snapshot<CCObject>(arrayIn(entry, "frames"))) {
        auto *step = dynamic_cast<CCDictionary *>(listed);
        const CCString *shown = step ? step->valueForKey("spriteframe") : dynamic_cast<CCString *>(listed);
        if (CCSpriteFrame *frame =
                CCSpriteFrameCache::sharedSpriteFrameCache()->spriteFrameByName(shown ? shown->getCString() : nullptr))
            steps->addObject(stepOf(frame, step ? step->valueForKey("delayUnits")->floatValue() : 1,
                                    dictionaryIn(step, "notification")));
        else CCLog("the animation %s has a frame that is not in the cache", name);
    }
    if (!steps->count()) return nullptr;
    CCAnimation *made = CCAnimation::create(
        steps, entry->valueForKey(entry->objectForKey("delay") ? "delay" : "delayPerUnit")->floatValue(),
        entry->objectForKey("loops") ? entry->valueForKey("loops")->uintValue() : 1);
    return made->setRestoreOriginalFrame(entry->valueForKey("restoreOriginalFrame")->boolValue()), made;
}

void CCAnimationCache::addAnimationsWithDictionary(CCDictionary *list, const char *file) {
    for (CCObject *sheet : Snapshot<CCObject>(arrayIn(dictionaryIn(list, "properties"), "spritesheets"))) {
        auto *name = dynamic_cast<CCString *>(sheet);
        CCFileUtils *files = CCFileUtils::sharedFileUtils();
        bool isBeside = name && file && !files->isFileExist(files->fullPathForFilename(name->getCString()));
        if (name)
            CCSpriteFrameCache::sharedSpriteFrameCache()->addSpriteFramesWithFile(
                isBeside ? files->fullPathFromRelativeFile(name->getCString(), file) : name->getCString());
    }
    CCDictionary *animations = dictionaryIn(list, "animations");
    CCDictElement *each;
    CCDICT_FOREACH(animations, each)
        addAnimation(animationOf(dynamic_cast<CCDictionary *>(each->getObject()), each->getStrKey()),
                     each->getStrKey());
}

} // namespace cocos2d
