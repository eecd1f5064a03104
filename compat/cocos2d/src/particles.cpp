// The layer counts the births, as games can see and change what decides them, and the engine's system does the rest.
#include "internal.h"

namespace cocos2d {

CCParticleSystem::CCParticleSystem() {
    hge_particle_settings settings = sized<hge_particle_settings>();
    settings.rules = HGE_RULES_COCOS2D;
    m_system = hge_particles_create(engine(), &settings, 0);
    auto draw = [](hge_engine *, float *values, size_t count, void *) {
        std::generate_n(values, count, [] { return CCRANDOM_0_1(); });
    };
    hge_particles_set_random(engine(), m_system, draw, nullptr, nullptr);
}

CCParticleSystem::~CCParticleSystem() {
    hge_release(engine(), m_system);
    drop(m_pTexture);
}

bool CCParticleSystem::initWithTotalParticles(unsigned int total) {
    m_uTotalParticles = total;
    scheduleUpdateWithPriority(1);
    return true;
}

// Each value that varies: its member, and its field in the engine's terms.
#define EACH_VARIED(DO)               \
    DO(m_fLife, life)                 \
    DO(m_fAngle, angle)               \
    DO(m_speed, speed)                \
    DO(m_radialAccel, radial)         \
    DO(m_tangentialAccel, tangential) \
    DO(m_startRadius, start_radius)   \
    DO(m_endRadius, end_radius)       \
    DO(m_rotatePerSecond, orbit)      \
    DO(m_fStartSize, start_size)      \
    DO(m_fEndSize, end_size)          \
    DO(m_fStartSpin, start_spin)      \
    DO(m_fEndSpin, end_spin)

static const std::array CHANNELS = {&ccColor4F::r, &ccColor4F::g, &ccColor4F::b, &ccColor4F::a};

bool CCParticleSystem::initWithFile(const char *file) {
    return initWithList(bytesOf(file), file, CCFileUtils::sharedFileUtils()->fullPathFromRelativeFile("", file));
}

bool CCParticleSystem::initWithDictionary(CCDictionary *list, const char *folder) {
    return initWithList(listOf(list), nullptr, folder);
}

static CCTexture2D *embeddedTexture(const char *base64) {
    CCTextureCache *cache = CCTextureCache::sharedTextureCache();
    std::string key = "/embedded/" + std::to_string(std::hash<std::string_view>()(base64));
    if (CCTexture2D *known = cache->textureForKey(key.c_str())) return known;
    size_t size = 0;
    void *bytes = hge_markup_decode_base64(base64, &size);
    CCImage image;
    bool isRead = image.initWithImageData(bytes, int(size));
    hge_resource_free(bytes);
    return isRead ? cache->addUIImage(&image, key.c_str()) : nullptr;
}

static CCTexture2D *textureOf(const hge_emitter_file &list, const char *file, const std::string &folder) {
    CCFileUtils *files = CCFileUtils::sharedFileUtils();
    std::string name = list.image;
    if (!folder.empty()) name = folder + name.substr(name.rfind('/') + 1);
    bool isNamed = name != folder && (!file || mayName(file, name));
    if (*list.embedded && !(isNamed && files->isFileExist(files->fullPathForFilename(name.c_str()))))
        return embeddedTexture(list.embedded);
    return isNamed ? CCTextureCache::sharedTextureCache()->addImage(name.c_str()) : nullptr;
}

bool CCParticleSystem::initWithList(const std::string &bytes, const char *file, const char *folder) {
    auto read = +[](const void *from, size_t size, size_t *count) {
        *count = 1;
        return hge_markup_read_emitter(from, size);
    };
    Lent list = parsed(read, bytes, file ? file : "a dictionary of particles");
    if (!list || !initWithTotalParticles(list->emitter.capacity)) return false;
    const hge_cocos_emitter &emitter = list->emitter;
#define TAKE(member, field)       \
    member = emitter.field.value; \
    member##Var = emitter.field.variance;
    EACH_VARIED(TAKE)
    // The original does not read this one.
    m_endRadiusVar = 0;
    for (size_t at = 0; at < CHANNELS.size(); at++) {
        m_tStartColor.*CHANNELS[at] = emitter.start_color[at].value;
        m_tStartColorVar.*CHANNELS[at] = emitter.start_color[at].variance;
        m_tEndColor.*CHANNELS[at] = emitter.end_color[at].value;
        m_tEndColorVar.*CHANNELS[at] = emitter.end_color[at].variance;
    }
    m_nEmitterMode = int(emitter.mode);
    m_fDuration = emitter.duration;
    m_fEmissionRate = emitter.rate;
    m_rotationIsDir = emitter.aligned;
    m_gravity = {emitter.gravity_x, emitter.gravity_y};
    m_tPosVar = {emitter.x.variance, emitter.y.variance};
    m_tBlendFunc = {list->blend[0], list->blend[1]};
    setPosition(list->x, list->y);
    setTexture(textureOf(*list.begin(), file, folder));
    return true;
}

bool CCParticleSystem::initWithPreset(Preset preset, unsigned int total) {
    // A pair is a value and its variance. The place is in windows, and a rate of 0 keeps the system just full.
    static const struct {
        CCPoint life, angle, speed, radial, tangential, size, gravity, place, spread;
        ccColor4F start, startVar, end, endVar;
        float rate;
        bool adds;
    } ALL[] = {
        // clang-format off
        {{3, .25}, {90, 10}, {60, 20}, {}, {}, {54, 10}, {}, {.5, 0}, {40, 20},
         {.76, .25, .12, 1}, {}, {0, 0, 0, 1}, {}, 0, true},
        {{3.5, 1}, {90, 20}, {180, 50}, {}, {}, {8, 2}, {0, -90}, {.5, .5}, {},
         {.5, .5, .5, 1}, {.5, .5, .5, .1}, {.1, .1, .1, .2}, {.1, .1, .1, .2}, 0, false},
        {{1, .5}, {90, 360}, {20, 5}, {}, {}, {30, 10}, {}, {.5, .5}, {},
         {.76, .25, .12, 1}, {}, {0, 0, 0, 1}, {}, 0, true},
        {{4, 1}, {90, 360}, {60, 10}, {-80, 0}, {80, 0}, {37, 10}, {}, {.5, .5}, {},
         {.12, .25, .76, 1}, {}, {0, 0, 0, 1}, {}, 0, true},
        {{4, 1}, {90, 360}, {80, 10}, {-60, 0}, {15, 0}, {30, 10}, {}, {.5, .5}, {},
         {.5, .5, .5, 1}, {.5, .5, .5, .5}, {0, 0, 0, 1}, {}, 0, true},
        {{2, 1}, {90, 360}, {15, 5}, {}, {}, {60, 10}, {-200, 200}, {.5, .5}, {},
         {.2, .4, .7, 1}, {0, 0, .2, .1}, {0, 0, 0, 1}, {}, 0, true},
        {{12, 0}, {90, 0}, {150, 0}, {-380, 0}, {45, 0}, {20, 0}, {}, {.5, .5}, {},
         {.5, .5, .5, 1}, {.5, .5, .5, 0}, {.5, .5, .5, 1}, {.5, .5, .5, 0}, 0, false},
        {{5, 2}, {90, 360}, {70, 40}, {}, {}, {15, 10}, {}, {.5, .5}, {},
         {.7, .1, .2, 1}, {.5, .5, .5, 0}, {.5, .5, .5, 0}, {.5, .5, .5, 0}, 0, false},
        {{4, 1}, {90, 5}, {25, 10}, {}, {}, {60, 10}, {}, {.5, 0}, {20, 0},
         {.8, .8, .8, 1}, {.02, .02, .02, 0}, {0, 0, 0, 1}, {}, 0, false},
        {{45, 15}, {-90, 5}, {5, 1}, {0, 1}, {0, 1}, {10, 5}, {0, -1}, {.5, 1}, {},
         {1, 1, 1, 1}, {}, {1, 1, 1, 0}, {}, 10, false},
        {{4.5, 0}, {-90, 5}, {130, 30}, {0, 1}, {0, 1}, {4, 2}, {10, -10}, {.5, 1}, {},
         {.7, .8, 1, 1}, {}, {.7, .8, 1, .5}, {}, 20, false},
        // clang-format on
    };
    const auto &look = ALL[preset];
    CCSize window = director()->getWinSize();
#define PAIR(member, pair) member = look.pair.x, member##Var = look.pair.y
    PAIR(m_fLife, life);
    PAIR(m_fAngle, angle);
    PAIR(m_speed, speed);
    PAIR(m_radialAccel, radial);
    PAIR(m_tangentialAccel, tangential);
    PAIR(m_fStartSize, size);
    m_tStartColor = look.start;
    m_tStartColorVar = look.startVar;
    m_tEndColor = look.end;
    m_tEndColorVar = look.endVar;
    m_gravity = look.gravity;
    m_fEndSize = kCCParticleStartSizeEqualToEndSize;
    m_fDuration = preset == kExplosion ? 0.1f : -1;
    m_tPosVar = preset >= kSnow ? CCPoint(window.width / 2, 0) : look.spread;
    m_fEmissionRate = look.rate ? look.rate : float(total) / (preset == kExplosion ? m_fDuration : m_fLife);
    setPosition(ccpCompMult(look.place, window) + ccp(0, preset == kFire ? 60 : preset == kSnow ? 10 : 0));
    setBlendAdditive(look.adds);
    return CCParticleSystem::initWithTotalParticles(total);
}

void CCParticleSystem::resetSystem() {
    m_bIsActive = true;
    m_fElapsed = 0;
    m_uParticleCount = 0;
    hge_particles_stop(engine(), m_system, true);
}

void CCParticleSystem::setBlendAdditive(bool adds) {
    m_tBlendFunc = adds ? ccBlendFunc{GL_SRC_ALPHA, GL_ONE}
                        : ccBlendFunc{GLenum(m_pTexture ? usualBlend(m_pTexture).src : GL_ONE), GL_ONE_MINUS_SRC_ALPHA};
}

CCParticleBatchNode *CCParticleSystem::getBatchNode() { return dynamic_cast<CCParticleBatchNode *>(m_pParent); }

void CCParticleSystem::setTexture(CCTexture2D *texture) {
    if (texture) setTextureWithRect(texture, {CCPointZero, texture->getContentSize()});
}

void CCParticleSystem::setBlendFunc(ccBlendFunc blend) {
    bool isUsual = blend == ccBlendFunc{CC_BLEND_SRC, CC_BLEND_DST} && m_pTexture;
    m_tBlendFunc = isUsual ? usualBlend(m_pTexture) : blend;
    m_bOpacityModifyRGB = isUsual && m_pTexture->hasPremultipliedAlpha();
}

void CCParticleSystem::setTextureWithRect(CCTexture2D *texture, const CCRect &rect) {
    if (!texture) return;
    hge_rect region = {rect.origin.x * contentScale, rect.origin.y * contentScale, rect.size.width * contentScale,
                       rect.size.height * contentScale};
    hge_sprite_frame frame = hge_sprite_frame_create(engine(), texture->getEngineTexture(), &region, false, nullptr);
    hge_particles_set_picture(engine(), m_system, frame);
    hge_release(engine(), frame);
    hold(m_pTexture, texture);
    setBlendFunc(m_tBlendFunc);
}

void CCParticleSystem::configure(unsigned int births) {
    hge_cocos_emitter emitter = {};
#define GIVE(member, field) emitter.field = {member, member##Var};
    EACH_VARIED(GIVE)
    for (size_t at = 0; at < CHANNELS.size(); at++) {
        emitter.start_color[at] = {m_tStartColor.*CHANNELS[at], m_tStartColorVar.*CHANNELS[at]};
        emitter.end_color[at] = {m_tEndColor.*CHANNELS[at], m_tEndColorVar.*CHANNELS[at]};
    }
    emitter.mode = m_nEmitterMode;
    emitter.capacity = m_uTotalParticles;
    emitter.burst = births;
    emitter.duration = kCCParticleDurationInfinity;
    emitter.aligned = m_rotationIsDir;
    emitter.x = {m_tSourcePosition.x, m_tPosVar.x};
    emitter.y = {m_tSourcePosition.y, m_tPosVar.y};
    emitter.gravity_x = m_gravity.x;
    emitter.gravity_y = m_gravity.y;
    hge_particles_set_cocos(engine(), m_system, &emitter);
    hge_particles_start(engine(), m_system);
}

void CCParticleSystem::update(float seconds) {
    unsigned int births = 0, before = m_uParticleCount;
    if (m_bIsActive && m_fEmissionRate) {
        if (!isFull()) m_fEmitCounter += seconds;
        for (float wait = 1 / m_fEmissionRate; before + births < m_uTotalParticles && m_fEmitCounter > wait;
             m_fEmitCounter -= wait)
            births++;
        if (m_fElapsed += seconds; m_fDuration != -1 && m_fDuration < m_fElapsed) stopSystem();
    }
    if (!births && !before) return;
    CCPoint here = m_ePositionType == kCCPositionTypeFree       ? convertToWorldSpace(CCPointZero)
                   : m_ePositionType == kCCPositionTypeRelative ? m_obPosition
                                                                : CCPointZero;
    if (births) configure(births);
    hge_node_set_position(engine(), m_system, here.x, -here.y);
    hge_particles_step(engine(), m_system, m_bVisible ? seconds : 0);
    m_uParticleCount = hge_particles_get_count(engine(), m_system);
    if (!m_uParticleCount && m_bIsAutoRemoveOnFinish) {
        unscheduleUpdate();
        removeFromParentAndCleanup(true);
    }
}

void CCParticleSystem::draw() {
    if (!m_uParticleCount) return;
    ccBlendFunc blend = getBatchNode() ? getBatchNode()->getBlendFunc() : m_tBlendFunc;
    bool isPremultiplied = m_pTexture && m_pTexture->hasPremultipliedAlpha();
    uint32_t mode = !m_pTexture ? uint32_t(blend.dst == GL_ONE ? HGE_BLEND_ADD : HGE_BLEND_ALPHA)
                    : isPremultiplied == m_bOpacityModifyRGB ? modeFor(blend, isPremultiplied)
                                                             : NO_MODE;
    if (mode == NO_MODE) hge_node_set_blend_factors(engine(), m_system, blend.src, blend.dst);
    else hge_node_set_blend(engine(), m_system, mode);
    leaveGL();
    hge_node_draw_default(engine(), m_system);
}

void CCParticleBatchNode::addChild(CCNode *child, int z, int tag) {
    if (auto *system = dynamic_cast<CCParticleSystem *>(child); system && !getChildrenCount())
        setBlendFunc(system->getBlendFunc());
    CCNode::addChild(child, z, tag);
}

} // namespace cocos2d
