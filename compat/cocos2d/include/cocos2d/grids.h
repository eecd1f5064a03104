// Grids, through which a node is shown as a picture of the whole window, and the actions that move their vertices.
#ifndef HEDGEROW_COCOS2D_GRIDS_H
#define HEDGEROW_COCOS2D_GRIDS_H

#include "changes.h"

namespace cocos2d {

class CCGridBase : public CCObject {
public:
    ~CCGridBase() { detail::drop(m_pTexture); }
    bool initWithSize(const CCSize &cells);
    void beforeDraw();
    void afterDraw(CCNode *target);
    virtual void blit() = 0;
    virtual void reuse() = 0;
    virtual void calculateVertexPoints() = 0;
    HEDGEROW_FLAG(m_bActive, Active, false)
    HEDGEROW_FIELD(int, m_nReuseGrid, ReuseGrid, 0)
    HEDGEROW_VALUE(CCSize, m_sGridSize, GridSize, )
    HEDGEROW_VALUE(CCPoint, m_obStep, Step, )

protected:
    // Draws each cell between the corners that `corners` gives for it.
    void drawCells(bool byRows, const std::function<ccQuad3(PointIn cell)> &corners);
    CCTexture2D *m_pTexture = nullptr;
};

namespace detail {

// A grid whose parts are listed column by column, with `extra` more of them each way than it has cells.
template <typename Part, int extra> class GridOf : public CCGridBase {
public:
    void reuse() override {
        if (m_nReuseGrid > 0) {
            m_original = m_parts;
            (void)m_nReuseGrid--;
        }
    }

protected:
    size_t placeOf(PointIn at) const { return size_t(at.x) * size_t(m_sGridSize.height + extra) + size_t(at.y); }
    std::vector<Part> m_parts, m_original;
};

} // namespace detail

class CCGrid3D : public detail::GridOf<ccVertex3F, 1> {
public:
    static CCGrid3D *create(const CCSize &cells) { HEDGEROW_CREATE(CCGrid3D, initWithSize(cells)); }
    ccVertex3F vertex(PointIn at) { return m_parts.at(placeOf(at)); }
    ccVertex3F originalVertex(PointIn at) { return m_original.at(placeOf(at)); }
    void setVertex(PointIn at, const ccVertex3F &vertex) { m_parts.at(placeOf(at)) = vertex; }
    void blit() override;
    void calculateVertexPoints() override;
};

class CCTiledGrid3D : public detail::GridOf<ccQuad3, 0> {
public:
    static CCTiledGrid3D *create(const CCSize &cells) { HEDGEROW_CREATE(CCTiledGrid3D, initWithSize(cells)); }
    ccQuad3 tile(PointIn at) { return m_parts.at(placeOf(at)); }
    ccQuad3 originalTile(PointIn at) { return m_original.at(placeOf(at)); }
    void setTile(PointIn at, const ccQuad3 &tile) { m_parts.at(placeOf(at)) = tile; }
    void blit() override;
    void calculateVertexPoints() override;
};

class CCGridAction : public CCActionInterval {
public:
    virtual bool initWithDuration(float seconds, const CCSize &cells) {
        m_sGridSize = cells;
        return CCActionInterval::initWithDuration(seconds);
    }
    void startWithTarget(CCNode *target) override;
    CCActionInterval *reverse() override { return CCReverseTime::create(this); }
    virtual CCGridBase *getGrid() { return nullptr; }
    HEDGEROW_FIELD(float, m_fAmplitude, Amplitude, 0)
    HEDGEROW_FIELD(float, m_fAmplitudeRate, AmplitudeRate, 1)

protected:
    // The height of a wave that has gone `count` times round by the end.
    float wave(float t, float count, float phase) {
        return sinf(t * float(M_PI) * count * 2 + phase) * m_fAmplitude * m_fAmplitudeRate;
    }
    CCSize m_sGridSize;
};

class CCGrid3DAction : public CCGridAction {
public:
    CCGridBase *getGrid() override { return CCGrid3D::create(m_sGridSize); }
    ccVertex3F vertex(PointIn at) { return grid()->vertex(at); }
    ccVertex3F originalVertex(PointIn at) { return grid()->originalVertex(at); }
    void setVertex(PointIn at, const ccVertex3F &vertex) { grid()->setVertex(at, vertex); }

protected:
    // Sets each vertex to its original, as `change` leaves that.
    void reshape(const std::function<void(ccVertex3F &, PointIn at)> &change);

private:
    CCGrid3D *grid() { return static_cast<CCGrid3D *>(m_pTarget->getGrid()); }
};

class CCTiledGrid3DAction : public CCGridAction {
public:
    CCGridBase *getGrid() override { return CCTiledGrid3D::create(m_sGridSize); }
    ccQuad3 tile(PointIn at) { return grid()->tile(at); }
    ccQuad3 originalTile(PointIn at) { return grid()->originalTile(at); }
    void setTile(PointIn at, const ccQuad3 &tile) { grid()->setTile(at, tile); }
    void turnOnTile(PointIn at) { setTile(at, originalTile(at)); }
    void turnOffTile(PointIn at) { setTile(at, {}); }

protected:
    void reshape(const std::function<void(ccQuad3 &, PointIn at)> &change);
    // The tiles' numbers in a random order. A seed of -1 leaves the generator as it is.
    std::vector<unsigned int> shuffled(unsigned int seed);

private:
    CCTiledGrid3D *grid() { return static_cast<CCTiledGrid3D *>(m_pTarget->getGrid()); }
};

// An effect that is made with a grid's size and `parameters`, and has them as `members`.
#define HEDGEROW_EFFECT(Class, parameters, arguments, members)                                                   \
    HEDGEROW_TIMED(Class, (const CCSize &cells, HEDGEROW_SPREAD parameters), (cells, HEDGEROW_SPREAD arguments), \
                   (m_sGridSize, HEDGEROW_SPREAD members))                                                       \
    bool initWithDuration(float seconds, const CCSize &cells, HEDGEROW_SPREAD parameters) {                      \
        return m_sGridSize = cells, std::tie members = std::tie arguments,                                       \
               CCActionInterval::initWithDuration(seconds);                                                      \
    }                                                                                                            \
    void update(float t) override;
#define HEDGEROW_WAVY(Class, Base)                                                                                  \
    class Class : public Base {                                                                                     \
        HEDGEROW_EFFECT(Class, (unsigned int waves, float amplitude), (waves, amplitude), (m_nWaves, m_fAmplitude)) \
    protected:                                                                                                      \
        unsigned int m_nWaves = 0;                                                                                  \
    }
#define HEDGEROW_SHAKY(Class, Base)                                                                    \
    class Class : public Base {                                                                        \
        HEDGEROW_EFFECT(Class, (int range, bool shakesZ), (range, shakesZ), (m_nRandrange, m_bShakeZ)) \
    protected:                                                                                         \
        int m_nRandrange = 0;                                                                          \
        bool m_bShakeZ = false, m_bOnce = false;                                                       \
    }
HEDGEROW_WAVY(CCWaves3D, CCGrid3DAction);
HEDGEROW_WAVY(CCLiquid, CCGrid3DAction);
HEDGEROW_WAVY(CCWavesTiles3D, CCTiledGrid3DAction);
HEDGEROW_WAVY(CCJumpTiles3D, CCTiledGrid3DAction);
HEDGEROW_SHAKY(CCShaky3D, CCGrid3DAction);
HEDGEROW_SHAKY(CCShakyTiles3D, CCTiledGrid3DAction);
HEDGEROW_SHAKY(CCShatteredTiles3D, CCTiledGrid3DAction);

class CCWaves : public CCGrid3DAction {
    HEDGEROW_EFFECT(CCWaves, (unsigned int waves, float amplitude, bool across, bool up),
                    (waves, amplitude, across, up), (m_nWaves, m_fAmplitude, m_bHorizontal, m_bVertical))

protected:
    unsigned int m_nWaves = 0;
    bool m_bHorizontal = false, m_bVertical = false;
};

class CCFlipX3D : public CCGrid3DAction {
public:
    static CCFlipX3D *create(float seconds) { HEDGEROW_CREATE(CCFlipX3D, initWithDuration(seconds, {1, 1})); }
    HEDGEROW_COPY(CCFlipX3D, initWithDuration(m_fDuration, m_sGridSize))
    void update(float t) override { flip(t, &ccVertex3F::x); }

protected:
    void flip(float t, float ccVertex3F::*axis);
};

class CCFlipY3D : public CCFlipX3D {
public:
    static CCFlipY3D *create(float seconds) { HEDGEROW_CREATE(CCFlipY3D, initWithDuration(seconds, {1, 1})); }
    HEDGEROW_COPY(CCFlipY3D, initWithDuration(m_fDuration, m_sGridSize))
    void update(float t) override { flip(t, &ccVertex3F::y); }
};

class CCLens3D : public CCGrid3DAction {
    HEDGEROW_EFFECT(CCLens3D, (PointIn centre, float radius), (centre, radius), (m_position, m_fRadius))
    void setConcave(bool isConcave) { m_bConcave = isConcave; }
    HEDGEROW_FIELD(float, m_fLensEffect, LensEffect, 0.7f)
    HEDGEROW_VALUE(CCPoint, m_position, Position, )

protected:
    float m_fRadius = 0;
    bool m_bConcave = false;
};

class CCRipple3D : public CCGrid3DAction {
    HEDGEROW_EFFECT(CCRipple3D, (PointIn centre, float radius, unsigned int waves, float amplitude),
                    (centre, radius, waves, amplitude), (m_position, m_fRadius, m_nWaves, m_fAmplitude))
    HEDGEROW_VALUE(CCPoint, m_position, Position, )

protected:
    float m_fRadius = 0;
    unsigned int m_nWaves = 0;
};

class CCTwirl : public CCGrid3DAction {
    HEDGEROW_EFFECT(CCTwirl, (PointIn centre, unsigned int twirls, float amplitude), (centre, twirls, amplitude),
                    (m_position, m_nTwirls, m_fAmplitude))
    HEDGEROW_VALUE(CCPoint, m_position, Position, )

protected:
    unsigned int m_nTwirls = 0;
};

class CCPageTurn3D : public CCGrid3DAction {
    HEDGEROW_TIMED(CCPageTurn3D, (const CCSize &cells), (cells), (m_sGridSize))
    void update(float t) override;
};

#define HEDGEROW_SHUFFLING(Class)                                                                      \
    class Class : public CCTiledGrid3DAction {                                                         \
        HEDGEROW_EFFECT(Class, (unsigned int seed), (seed), (m_nSeed))                                 \
        static Class *create(float seconds, const CCSize &cells) { return create(seconds, cells, 0); } \
        void startWithTarget(CCNode *target) override {                                                \
            CCGridAction::startWithTarget(target);                                                     \
            m_order = shuffled(m_nSeed);                                                               \
        }                                                                                              \
                                                                                                       \
    protected:                                                                                         \
        unsigned int m_nSeed = 0;                                                                      \
        std::vector<unsigned int> m_order;                                                             \
    }
HEDGEROW_SHUFFLING(CCShuffleTiles);
HEDGEROW_SHUFFLING(CCTurnOffTiles);

class CCFadeOutTRTiles : public CCTiledGrid3DAction {
    HEDGEROW_TIMED(CCFadeOutTRTiles, (const CCSize &cells), (cells), (m_sGridSize))
    // How much of a tile is left.
    virtual float testFunc(const CCSize &at, float t) {
        return sixth(at.width + at.height, (m_sGridSize.width + m_sGridSize.height) * t);
    }
    void update(float t) override;

protected:
    static float sixth(float part, float whole) { return whole ? powf(part / whole, 6) : 1; }
    bool m_shrinksAcross = true;
};

class CCFadeOutBLTiles : public CCFadeOutTRTiles {
    HEDGEROW_TIMED(CCFadeOutBLTiles, (const CCSize &cells), (cells), (m_sGridSize))
    float testFunc(const CCSize &at, float t) override {
        return sixth((m_sGridSize.width + m_sGridSize.height) * (1 - t), at.width + at.height);
    }
};

class CCFadeOutUpTiles : public CCFadeOutTRTiles {
    HEDGEROW_TIMED(CCFadeOutUpTiles, (const CCSize &cells), (cells), (m_sGridSize))
    CCFadeOutUpTiles() { m_shrinksAcross = false; }
    float testFunc(const CCSize &at, float t) override { return sixth(at.height, m_sGridSize.height * t); }
};

class CCFadeOutDownTiles : public CCFadeOutUpTiles {
    HEDGEROW_TIMED(CCFadeOutDownTiles, (const CCSize &cells), (cells), (m_sGridSize))
    float testFunc(const CCSize &at, float t) override { return sixth(m_sGridSize.height * (1 - t), at.height); }
};

class CCSplitRows : public CCTiledGrid3DAction {
    HEDGEROW_TIMED(CCSplitRows, (unsigned int rows), (rows), (unsigned(m_sGridSize.height)))
    bool initWithDuration(float seconds, unsigned int rows) {
        m_sGridSize = CCSizeMake(1, rows);
        return CCActionInterval::initWithDuration(seconds);
    }
    void update(float t) override;
};

class CCSplitCols : public CCTiledGrid3DAction {
    HEDGEROW_TIMED(CCSplitCols, (unsigned int columns), (columns), (unsigned(m_sGridSize.width)))
    bool initWithDuration(float seconds, unsigned int columns) {
        m_sGridSize = CCSizeMake(columns, 1);
        return CCActionInterval::initWithDuration(seconds);
    }
    void update(float t) override;
};

// Runs an effect with an amplitude that is `share`, to the power of its rate.
#define HEDGEROW_AMPLIFYING(Class, share)                                                         \
    class Class : public detail::Around<CCActionInterval, CCActionInterval> {                     \
    public:                                                                                       \
        static Class *create(CCAction *action, float seconds) {                                   \
            HEDGEROW_CREATE(Class, initWithAction(action, seconds));                              \
        }                                                                                         \
        bool initWithAction(CCAction *action, float seconds) {                                    \
            setInnerAction(static_cast<CCActionInterval *>(action));                              \
            return CCActionInterval::initWithDuration(seconds);                                   \
        }                                                                                         \
        void update(float t) override {                                                           \
            m_pInner->setAmplitudeRate(powf(share, m_fRate));                                     \
            m_pInner->update(t);                                                                  \
        }                                                                                         \
        CCActionInterval *reverse() override { return create(m_pInner->reverse(), m_fDuration); } \
        HEDGEROW_FIELD(float, m_fRate, Rate, 1)                                                   \
    }
HEDGEROW_AMPLIFYING(CCAccelAmplitude, t);
HEDGEROW_AMPLIFYING(CCDeccelAmplitude, 1 - t);
HEDGEROW_AMPLIFYING(CCAccelDeccelAmplitude, 1 - fabsf(2 * t - 1));

class CCStopGrid : public CCActionInstant {
    HEDGEROW_INSTANT(CCStopGrid, )
    void startWithTarget(CCNode *target) override {
        CCAction::startWithTarget(target);
        if (target->getGrid()) target->getGrid()->setActive(false);
    }
};

// Makes the next effects start from where the grid is.
class CCReuseGrid : public CCActionInstant {
public:
    static CCReuseGrid *create(int times) { HEDGEROW_CREATE(CCReuseGrid, initWithTimes(times)); }
    HEDGEROW_COPY(CCReuseGrid, initWithTimes(m_nTimes))
    bool initWithTimes(int times) {
        m_nTimes = times;
        return true;
    }
    void startWithTarget(CCNode *target) override;

protected:
    int m_nTimes = 0;
};

} // namespace cocos2d

#endif
