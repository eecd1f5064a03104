#ifndef HGEPARTICLE_H
#define HGEPARTICLE_H

#include "hgecolor.h"
#include "hgesprite.h"
#include "hgevector.h"

#define MAX_PARTICLES 500
#define MAX_PSYSTEMS 100

// A pointer to a sprite in 32 bits. It can also hold the number that the particle editor keeps there.
class hgeSpriteSlot {
public:
    hgeSpriteSlot(hgeSprite *sprite = 0);
    operator hgeSprite *() const;
    hgeSprite *operator->() const { return *this; }
#if __cplusplus >= 201103L
    template <typename To, typename = typename std::enable_if<std::is_scalar<To>::value>::type>
    explicit operator To() const {
        return (To)(uintptr_t) operator->();
    }
#endif

private:
    DWORD number;
};

// It is laid out as a .psi file is, since games read and write it whole.
struct hgeParticleSystemInfo {
    hgeSpriteSlot sprite;
    int nEmission;
    float fLifetime, fParticleLifeMin, fParticleLifeMax, fDirection, fSpread;
    bool bRelative;
    float fSpeedMin, fSpeedMax, fGravityMin, fGravityMax;
    float fRadialAccelMin, fRadialAccelMax, fTangentialAccelMin, fTangentialAccelMax;
    float fSizeStart, fSizeEnd, fSizeVar, fSpinStart, fSpinEnd, fSpinVar;
    hgeColorRGB colColorStart, colColorEnd;
    float fColorVar, fAlphaVar;
};

class hgeParticleSystem : public hgeReference {
public:
    hgeParticleSystemInfo info;

    hgeParticleSystem(const char *name, hgeSprite *sprite);
    hgeParticleSystem(const hgeParticleSystemInfo *settings);
    hgeParticleSystem(const hgeParticleSystem &other);
    hgeParticleSystem &operator=(const hgeParticleSystem &other);
    ~hgeParticleSystem();

    void Render();
    void Fire();
    void FireAt(float x, float y) {
        Stop();
        MoveTo(x, y);
        Fire();
    }
    void Stop(bool killsParticles = false);
    void Update(float seconds);
    void MoveTo(float x, float y, bool movesParticles = false);
    void Transpose(float x, float y) { own.shift = hgeVector(x, y); }
    void SetScale(float scale) { own.scale = scale; }
    void TrackBoundingBox(bool tracks) { own.tracksBox = tracks; }

    float GetScale() const { return own.scale; }
    int GetParticlesAlive() const;
    // -2 while it is stopped, and -1 if it never ends.
    float GetAge() const { return own.age; }
    void GetPosition(float *x, float *y) const {
        *x = own.place.x;
        *y = own.place.y;
    }
    void GetTransposition(float *x, float *y) const {
        *x = own.shift.x;
        *y = own.shift.y;
    }
    hgeRect *GetBoundingBox(hgeRect *box) const;

private:
    void configure();

    // The engine's system, which simulates the particles.
    uint64_t node;
    struct Own {
        Own() : age(-2), scale(1), tracksBox(false), isConfigured(false) {}
        float age, scale;
        // `carried` is how far the living particles have been moved along with the emitter.
        hgeVector place, shift, carried;
        bool tracksBox, isConfigured;
        // What the engine's system was last given.
        hgeParticleSystemInfo given;
    } own;
};

class hgeParticleManager {
public:
    hgeParticleManager() {}
    ~hgeParticleManager() { KillAll(); }

    void Update(float seconds);
    void Render();
    hgeParticleSystem *SpawnPS(const hgeParticleSystemInfo *settings, float x, float y);
    bool IsPSAlive(const hgeParticleSystem *system) const {
        return std::count(systems.begin(), systems.end(), system) > 0;
    }
    void Transpose(float x, float y);
    void GetTransposition(float *x, float *y) const {
        *x = shift.x;
        *y = shift.y;
    }
    void KillPS(hgeParticleSystem *system);
    void KillAll() {
        while (!systems.empty()) KillPS(systems[0]);
    }

private:
    hgeParticleManager(const hgeParticleManager &);
    hgeParticleManager &operator=(const hgeParticleManager &);

    std::vector<hgeParticleSystem *> systems;
    hgeVector shift;
};

#endif
