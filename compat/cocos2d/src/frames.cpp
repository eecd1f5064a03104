// Sprite frames and animations, and their caches. The engine reads their files.
#include "internal.h"

namespace cocos2d {

bool CCSpriteFrame::initWithTexture(CCTexture2D *texture, const CCRect &rect, bool rotated, PointIn offset,
                                    const CCSize &original) {
    setTexture(texture);
    setRectInPixels(rect);
    setOffsetInPixels(offset);
    m_bRotated = rotated;
    m_obOriginalSizeInPixels = original;
    m_obOriginalSize = CC_SIZE_PIXELS_TO_POINTS(original);
    return true;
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

static CCSpriteFrame *frameOf(const hge_sheet_entry &entry, CCTexture2D *texture) {
    CCRect rect(entry.region.x, entry.region.y, entry.region.width, entry.region.height);
    if (entry.rotated) std::swap(rect.size.width, rect.size.height);
    CCSize whole(entry.trim.width, entry.trim.height);
    CCPoint centred = (whole - rect.size) / 2;
    return CCSpriteFrame::createWithTexture(texture, rect, entry.rotated,
                                            {entry.trim.x - centred.x, centred.y - entry.trim.y}, whole);
}

static Lent<hge_sheet_entry> sheetIn(const char *file) { return parsed(hge_markup_read_sheet, bytesOf(file), file); }

template <typename Sheet> void CCSpriteFrameCache::addSheet(const Sheet &sheet, CCTexture2D *texture) {
    for (const hge_sheet_entry &entry : sheet) {
        if (!texture || m_frames.objectForKey(entry.name)) continue;
        addSpriteFrame(frameOf(entry, texture), entry.name);
        for (const char *const *alias = entry.aliases; *alias; alias++) m_aliases[*alias] = entry.name;
    }
}

void CCSpriteFrameCache::addSpriteFramesWithDictionary(CCDictionary *list, CCTexture2D *texture) {
    addSheet(parsed(hge_markup_read_sheet, listOf(list), "a dictionary of frames"), texture);
}

void CCSpriteFrameCache::addSpriteFramesWithFile(const char *list, CCTexture2D *texture) {
    addSheet(sheetIn(list), texture);
}

void CCSpriteFrameCache::addSpriteFramesWithFile(const char *list, const char *texture) {
    addSpriteFramesWithFile(list, CCTextureCache::sharedTextureCache()->addImage(texture));
}

void CCSpriteFrameCache::addSpriteFramesWithFile(const char *file) {
    if (m_loaded.count(file)) return;
    Lent sheet = sheetIn(file);
    if (!sheet) return;
    std::string own = file;
    std::string picture = *sheet->image ? CCFileUtils::sharedFileUtils()->fullPathFromRelativeFile(sheet->image, file)
                                        : own.substr(0, own.rfind('.')) + ".png";
    if (!mayName(file, picture)) return;
    addSheet(sheet, CCTextureCache::sharedTextureCache()->addImage(picture.c_str()));
    m_loaded.insert(own);
}

void CCSpriteFrameCache::removeUnusedSpriteFrames() {
    m_loaded.clear();
    removeWhere(m_frames, [](CCObject *frame) { return frame->isSingleReference(); });
}

void CCSpriteFrameCache::removeSpriteFramesFromTexture(CCTexture2D *texture) {
    m_loaded.clear();
    removeWhere(m_frames,
                [=](CCObject *frame) { return static_cast<CCSpriteFrame *>(frame)->getTexture() == texture; });
}

void CCSpriteFrameCache::removeSpriteFrameByName(const char *name) {
    if (name) {
        m_loaded.clear();
        m_frames.removeObjectForKey(m_aliases.count(name) ? m_aliases.extract(name).mapped() : name);
    }
}

void CCSpriteFrameCache::removeSpriteFramesFromFile(const char *list) {
    for (const hge_sheet_entry &entry : sheetIn(list)) m_frames.removeObjectForKey(entry.name);
    m_loaded.erase(list);
}

CCSpriteFrame *CCSpriteFrameCache::spriteFrameByName(const char *name) {
    CCObject *frame = name ? m_frames.objectForKey(name) : nullptr;
    return static_cast<CCSpriteFrame *>(
        frame || !name || !m_aliases.count(name) ? frame : m_frames.objectForKey(m_aliases[name]));
}

static CCAnimationFrame *stepOf(CCSpriteFrame *frame, float units, CCDictionary *info) {
    CCAnimationFrame *made = pooled(new CCAnimationFrame);
    made->initWithSpriteFrame(frame, units, info);
    return made;
}

CCObject *CCAnimationFrame::copyWithZone(CCZone *) {
    CCAnimationFrame *made = stepOf(copied(m_pSpriteFrame), m_fDelayUnits, copied(m_pUserInfo));
    made->retain();
    return made;
}

bool CCAnimation::initWithSpriteFrames(CCArray *frames, float delay) {
    initWithAnimationFrames(nullptr, delay, 1);
    for (CCSpriteFrame *frame : Snapshot<CCSpriteFrame>(frames)) addSpriteFrame(frame);
    return true;
}

bool CCAnimation::initWithAnimationFrames(CCArray *frames, float delay, unsigned int loops) {
    setFrames(frames ? CCArray::createWithArray(frames) : CCArray::create());
    m_fDelayPerUnit = delay;
    m_uLoops = loops;
    m_fTotalDelayUnits = 0;
    for (CCAnimationFrame *frame : Snapshot<CCAnimationFrame>(m_pFrames)) m_fTotalDelayUnits += frame->getDelayUnits();
    return true;
}

void CCAnimation::addSpriteFrame(CCSpriteFrame *frame) {
    if (!m_pFrames) setFrames(CCArray::create());
    m_pFrames->addObject(stepOf(frame, 1, nullptr));
    m_fTotalDelayUnits++;
}

void CCAnimation::addSpriteFrameWithFileName(const char *file) {
    if (CCTexture2D *texture = CCTextureCache::sharedTextureCache()->addImage(file))
        addSpriteFrameWithTexture(texture, {CCPointZero, texture->getContentSize()});
}

CCObject *CCAnimation::copyWithZone(CCZone *) {
    CCAnimation *made = create(m_pFrames, m_fDelayPerUnit, m_uLoops);
    made->setRestoreOriginalFrame(m_bRestoreOriginalFrame);
    made->retain();
    return made;
}

CCAnimationCache *CCAnimationCache::sharedAnimationCache() {
    static auto *cache = new CCAnimationCache;
    return cache;
}

static CCAnimation *animationOf(const hge_animation_entry &entry) {
    CCArray *steps = CCArray::create();
    for (size_t at = 0; entry.frames[at]; at++) {
        CCSpriteFrame *frame = CCSpriteFrameCache::sharedSpriteFrameCache()->spriteFrameByName(entry.frames[at]);
        if (!frame) {
            CCLog("the animation %s has the frame %s, which is not in the cache", entry.name, entry.frames[at]);
            continue;
        }
        CCObject *notification = *entry.notifications[at] ? valueOf(entry.notifications[at], entry.name) : nullptr;
        steps->addObject(stepOf(frame, entry.units[at], dynamic_cast<CCDictionary *>(notification)));
    }
    if (!steps->count()) return nullptr;
    CCAnimation *made = CCAnimation::create(steps, entry.unit, unsigned(entry.loops));
    made->setRestoreOriginalFrame(entry.restores);
    return made;
}

static void addSheetNamedIn(const char *file, const char *sheet) {
    CCFileUtils *files = CCFileUtils::sharedFileUtils();
    if (file && !files->isFileExist(files->fullPathForFilename(sheet)))
        sheet = files->fullPathFromRelativeFile(sheet, file);
    if (!file || mayName(file, sheet)) CCSpriteFrameCache::sharedSpriteFrameCache()->addSpriteFramesWithFile(sheet);
}

void CCAnimationCache::addList(const std::string &bytes, const char *file) {
    Lent list = parsed(hge_markup_read_animations, bytes, file ? file : "a dictionary of animations");
    if (!list) return;
    for (const char *const *sheet = list->sheets; *sheet; sheet++) addSheetNamedIn(file, *sheet);
    for (const hge_animation_entry &entry : list) addAnimation(animationOf(entry), entry.name);
}

void CCAnimationCache::addAnimationsWithDictionary(CCDictionary *list, const char *file) {
    addList(listOf(list), file);
}

void CCAnimationCache::addAnimationsWithFile(const char *file) { addList(bytesOf(file), file); }

} // namespace cocos2d
