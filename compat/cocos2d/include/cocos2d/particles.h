// Particle systems. The engine simulates and draws them, with numbers from the game's rand().
#ifndef HEDGEROW_COCOS2D_PARTICLES_H
#define HEDGEROW_COCOS2D_PARTICLES_H

#include "sprites.h"

// A value, and how far each particle's may be from it.
#define HEDGEROW_VARIED(member, Name)      \
    HEDGEROW_FIELD(float, member, Name, 0) \
    HEDGEROW_FIELD(float, member##Var, Name##Var, 0)

namespace cocos2d {

enum {
    kCCParticleDurationInfinity = -1,
    kCCParticleStartSizeEqualToEndSize = -1,
    kCCParticleStartRadiusEqualToEndRadius = -1,
    kParticleStartSizeEqualToEndSize = -1,
    kParticleDurationInfinity = -1
};
enum { kCCParticleModeGravity, kCCParticleModeRadius };
enum tCCPositionType {
    kCCPositionTypeFree,
    kCCPositionTypeRelative,
    kCCPositionTypeGrouped,
    kPositionTypeFree = 0,
    kPositionTypeGrouped = 2
};

class CCParticleBatchNode;

class CCParticleSystem : public CCNode, public CCTextureProtocol {
public:
    CCParticleSystem();
    ~CCParticleSystem();
    static CCParticleSystem *create(const char *file) { HEDGEROW_CREATE(CCParticleSystem, initWithFile(file)); }
    static CCParticleSystem *createWithTotalParticles(unsigned int total) {
        HEDGEROW_CREATE(CCParticleSystem, initWithTotalParticles(total));
    }
    bool init() override { return initWithTotalParticles(150); }
    bool initWithFile(const char *file);
    bool initWithDictionary(CCDictionary *list, const char *folder = "");
    virtual bool initWithTotalParticles(unsigned int total);
    void stopSystem() {
        m_bIsActive = false;
        m_fElapsed = m_fDuration;
        m_fEmitCounter = 0;
    }
    void resetSystem();
    bool isFull() { return m_uParticleCount >= m_uTotalParticles; }
    virtual bool isActive() { return m_bIsActive; }
    virtual bool isBlendAdditive() { return m_tBlendFunc.src == GL_SRC_ALPHA && m_tBlendFunc.dst == GL_ONE; }
    virtual void setBlendAdditive(bool adds);
    void update(float seconds) override;
    void draw() override;
    void setTexture(CCTexture2D *texture) override;
    virtual void updateWithNoTime() { update(0); }
    void setTextureWithRect(CCTexture2D *texture, const CCRect &rect);
    void setDisplayFrame(CCSpriteFrame *frame) { setTextureWithRect(frame->getTexture(), frame->getRect()); }
    void setBlendFunc(ccBlendFunc blend) override;
    ccBlendFunc getBlendFunc() override { return m_tBlendFunc; }
    virtual CCParticleBatchNode *getBatchNode();

    HEDGEROW_GETTER(unsigned int, m_uParticleCount, ParticleCount, 0)
    HEDGEROW_GETTER(CCTexture2D *, m_pTexture, Texture, nullptr)
    HEDGEROW_FIELD(unsigned int, m_uTotalParticles, TotalParticles, 0)
    HEDGEROW_FIELD(float, m_fDuration, Duration, 0)
    HEDGEROW_FIELD(float, m_fEmissionRate, EmissionRate, 0)
    HEDGEROW_FIELD(int, m_nEmitterMode, EmitterMode, kCCParticleModeGravity)
    HEDGEROW_FIELD(tCCPositionType, m_ePositionType, PositionType, kCCPositionTypeFree)
    HEDGEROW_FIELD(bool, m_bOpacityModifyRGB, OpacityModifyRGB, false)
    HEDGEROW_FIELD(bool, m_rotationIsDir, RotationIsDir, false)
    HEDGEROW_FLAG(m_bIsAutoRemoveOnFinish, AutoRemoveOnFinish, false)
    HEDGEROW_VALUE(CCPoint, m_tSourcePosition, SourcePosition, )
    HEDGEROW_VALUE(CCPoint, m_tPosVar, PosVar, )
    HEDGEROW_VALUE(CCPoint, m_gravity, Gravity, )
    HEDGEROW_VALUE(ccColor4F, m_tStartColor, StartColor, )
    HEDGEROW_VALUE(ccColor4F, m_tStartColorVar, StartColorVar, )
    HEDGEROW_VALUE(ccColor4F, m_tEndColor, EndColor, )
    HEDGEROW_VALUE(ccColor4F, m_tEndColorVar, EndColorVar, )
    HEDGEROW_VARIED(m_fLife, Life)
    HEDGEROW_VARIED(m_fAngle, Angle)
    HEDGEROW_VARIED(m_fStartSize, StartSize)
    HEDGEROW_VARIED(m_fEndSize, EndSize)
    HEDGEROW_VARIED(m_fStartSpin, StartSpin)
    HEDGEROW_VARIED(m_fEndSpin, EndSpin)
    HEDGEROW_VARIED(m_speed, Speed)
    HEDGEROW_VARIED(m_tangentialAccel, TangentialAccel)
    HEDGEROW_VARIED(m_radialAccel, RadialAccel)
    HEDGEROW_VARIED(m_startRadius, StartRadius)
    HEDGEROW_VARIED(m_endRadius, EndRadius)
    HEDGEROW_VARIED(m_rotatePerSecond, RotatePerSecond)

protected:
    enum Preset { kFire, kFireworks, kSun, kGalaxy, kFlower, kMeteor, kSpiral, kExplosion, kSmoke, kSnow, kRain };
    bool initWithPreset(Preset preset, unsigned int total);
    float m_fElapsed = 0, m_fEmitCounter = 0;
    bool m_bIsActive = true;
    ccBlendFunc m_tBlendFunc = {CC_BLEND_SRC, CC_BLEND_DST};

private:
    bool initWithList(const std::string &bytes, const char *file, const char *folder);
    void configure(unsigned int births);
    uint64_t m_system;
};

class CCParticleSystemQuad : public CCParticleSystem {
public:
    CREATE_FUNC(CCParticleSystemQuad)
    static CCParticleSystemQuad *create(const char *file) { HEDGEROW_CREATE(CCParticleSystemQuad, initWithFile(file)); }
    static CCParticleSystemQuad *createWithTotalParticles(unsigned int total) {
        HEDGEROW_CREATE(CCParticleSystemQuad, initWithTotalParticles(total));
    }
};

#define HEDGEROW_PRESET(Name, usual)                                                                        \
    class CCParticle##Name : public CCParticleSystemQuad {                                                  \
    public:                                                                                                 \
        CREATE_FUNC(CCParticle##Name)                                                                       \
        static CCParticle##Name *createWithTotalParticles(unsigned int total) {                             \
            HEDGEROW_CREATE(CCParticle##Name, initWithTotalParticles(total));                               \
        }                                                                                                   \
        bool init() override { return initWithTotalParticles(usual); }                                      \
        bool initWithTotalParticles(unsigned int total) override { return initWithPreset(k##Name, total); } \
    }
HEDGEROW_PRESET(Fire, 250);
HEDGEROW_PRESET(Fireworks, 1500);
HEDGEROW_PRESET(Sun, 350);
HEDGEROW_PRESET(Galaxy, 200);
HEDGEROW_PRESET(Flower, 250);
HEDGEROW_PRESET(Meteor, 150);
HEDGEROW_PRESET(Spiral, 500);
HEDGEROW_PRESET(Explosion, 700);
HEDGEROW_PRESET(Smoke, 200);
HEDGEROW_PRESET(Snow, 700);
HEDGEROW_PRESET(Rain, 1000);

// The engine batches by itself, so this is a parent that gives its systems the blend function of its first.
class CCParticleBatchNode : public CCNode, public CCTextureProtocol {
public:
    ~CCParticleBatchNode() { detail::drop(m_pTexture); }
    static CCParticleBatchNode *createWithTexture(CCTexture2D *texture, unsigned int capacity = 500) {
        HEDGEROW_CREATE(CCParticleBatchNode, initWithTexture(texture, capacity));
    }
    static CCParticleBatchNode *create(const char *file, unsigned int capacity = 500) {
        HEDGEROW_CREATE(CCParticleBatchNode, initWithFile(file, capacity));
    }
    bool initWithTexture(CCTexture2D *texture, unsigned int) {
        setTexture(texture);
        return true;
    }
    bool initWithFile(const char *file, unsigned int capacity) {
        return initWithTexture(CCTextureCache::sharedTextureCache()->addImage(file), capacity);
    }
    void addChild(CCNode *child, int z, int tag) override;
    using CCNode::addChild;
    void removeChildAtIndex(unsigned int index, bool cleans) {
        removeChild(static_cast<CCNode *>(m_pChildren->objectAtIndex(index)), cleans);
    }
    HEDGEROW_HELD(CCTexture2D *, m_pTexture, Texture)
    HEDGEROW_FIELD(ccBlendFunc, m_tBlendFunc, BlendFunc, CC_BLEND_SRC, CC_BLEND_DST)
};

} // namespace cocos2d

#endif
