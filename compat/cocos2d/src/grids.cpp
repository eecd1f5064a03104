// Grids, and the effects that move their vertices.
#include "internal.h"

#include <numeric>

namespace cocos2d {

static const float PI = float(M_PI);

// Column by column.
template <typename Call> static void eachPlace(const CCSize &count, Call call) {
    for (float x = 0; x < count.width; x++) {
        for (float y = 0; y < count.height; y++) call(CCPoint(x, y));
    }
}

static std::array<ccVertex3F *, 4> cornersOf(ccQuad3 &tile) { return {&tile.bl, &tile.br, &tile.tl, &tile.tr}; }
static CCPoint flat(const ccVertex3F &vertex) { return {vertex.x, vertex.y}; }

static void shift(ccQuad3 &tile, PointIn by, float z = 0) {
    for (ccVertex3F *corner : cornersOf(tile)) *corner = {corner->x + by.x, corner->y + by.y, corner->z + z};
}

bool CCGridBase::initWithSize(const CCSize &cells) {
    CCSize window = director()->getWinSize();
    if (!(cells.width >= 1 && cells.height >= 1)) return false;
    m_sGridSize = cells;
    m_obStep = {window.width / cells.width, window.height / cells.height};
    calculateVertexPoints();
    return true;
}

void CCGridBase::beforeDraw() {
    CCSize window = director()->getWinSize(), pixels = space.viewport.size;
    if (!m_pTexture) {
        m_pTexture = new CCTexture2D;
        m_pTexture->adopt(
            hge_texture_create_target(engine(), uint32_t(pixels.width), uint32_t(pixels.height), nullptr));
    }
    beginTarget(m_pTexture, false);
    hge_gfx_clear(engine(), 0);
    kmMat4OrthographicProjection(&space.projection, 0, window.width, 0, window.height, -1024, 1024);
    kmMat4Identity(&space.modelView);
    writeSpace();
}

void CCGridBase::afterDraw(CCNode *target) {
    endTarget();
    loadProjection(director()->getProjection());
    if (target->getCamera()->isDirty()) lookThrough(target->getCamera(), target->getAnchorPointInPoints());
    blit();
}

void CCGridBase::drawCells(bool byRows, const std::function<ccQuad3(PointIn cell)> &corners) {
    std::vector<ccV3F_C4B_T2F_Quad> quads;
    eachPlace(byRows ? CCSize(m_sGridSize.height, m_sGridSize.width) : m_sGridSize, [&](PointIn place) {
        CCPoint cell = byRows ? CCPoint(place.y, place.x) : place;
        ccQuad3 at = corners(cell);
        auto corner = [&](ccVertex3F place, float right, float up) {
            return ccV3F_C4B_T2F{place,
                                 {255, 255, 255, 255},
                                 {(cell.x + right) / m_sGridSize.width, (cell.y + up) / m_sGridSize.height}};
        };
        // In this order a cell is split from its bottom right to its top left.
        quads.push_back({corner(at.bl, 0, 0), corner(at.br, 1, 0), corner(at.tl, 0, 1), corner(at.tr, 1, 1)});
    });
    drawQuads(m_pTexture, quads.data(), quads.size(), usualBlend(m_pTexture));
}

void CCGrid3D::calculateVertexPoints() {
    m_parts.clear();
    eachPlace(m_sGridSize + CCSize(1, 1), [this](PointIn at) {
        m_parts.push_back({at.x * m_obStep.x, at.y * m_obStep.y, 0});
    });
    m_original = m_parts;
}

void CCTiledGrid3D::calculateVertexPoints() {
    auto place = [this](float x, float y) { return ccVertex3F{x * m_obStep.x, y * m_obStep.y, 0}; };
    m_parts.clear();
    eachPlace(m_sGridSize, [&](PointIn at) {
        m_parts.push_back({place(at.x, at.y), place(at.x + 1, at.y), place(at.x, at.y + 1), place(at.x + 1, at.y + 1)});
    });
    m_original = m_parts;
}

void CCGrid3D::blit() {
    drawCells(true, [this](PointIn at) {
        return ccQuad3{vertex(at), vertex({at.x + 1, at.y}), vertex({at.x, at.y + 1}), vertex({at.x + 1, at.y + 1})};
    });
}

void CCTiledGrid3D::blit() {
    drawCells(false, [this](PointIn at) { return tile(at); });
}

void CCGridAction::startWithTarget(CCNode *target) {
    CCActionInterval::startWithTarget(target);
    CCGridBase *old = target->getGrid(), *fresh = getGrid();
    bool fits =
        old && fresh && old->isActive() && old->getGridSize().equals(m_sGridSize) && typeid(*old) == typeid(*fresh);
    if (fits && old->getReuseGrid() > 0) {
        old->reuse();
    } else if (fresh) {
        target->setGrid(fresh);
        fresh->setActive(true);
    }
}

void CCReuseGrid::startWithTarget(CCNode *target) {
    CCAction::startWithTarget(target);
    if (CCGridBase *grid = target->getGrid(); grid && grid->isActive())
        grid->setReuseGrid(grid->getReuseGrid() + m_nTimes);
}

// Another effect may have taken the node over.
template <typename Grid> static bool isOwn(CCNode *target, const CCSize &cells) {
    return target && dynamic_cast<Grid *>(target->getGrid()) && target->getGrid()->getGridSize().equals(cells);
}

void CCGrid3DAction::reshape(const std::function<void(ccVertex3F &, PointIn at)> &change) {
    if (!isOwn<CCGrid3D>(m_pTarget, m_sGridSize)) return;
    eachPlace(m_sGridSize + CCSize(1, 1), [&](PointIn at) {
        ccVertex3F place = originalVertex(at);
        change(place, at);
        setVertex(at, place);
    });
}

void CCTiledGrid3DAction::reshape(const std::function<void(ccQuad3 &, PointIn at)> &change) {
    if (!isOwn<CCTiledGrid3D>(m_pTarget, m_sGridSize)) return;
    eachPlace(m_sGridSize, [&](PointIn at) {
        ccQuad3 place = originalTile(at);
        change(place, at);
        setTile(at, place);
    });
}

std::vector<unsigned int> CCTiledGrid3DAction::shuffled(unsigned int seed) {
    std::vector<unsigned int> order(size_t(m_sGridSize.width * m_sGridSize.height));
    if (seed != UINT_MAX) srand(seed);
    std::iota(order.begin(), order.end(), 0);
    for (size_t left = order.size(); left; left--) std::swap(order[left - 1], order[rand() % left]);
    return order;
}

static float jolt(int range) { return range > 0 ? float(rand() % (2 * range) - range) : 0; }

static void shake(ccQuad3 &tile, int range, bool shakesZ) {
    for (auto axis : {&ccVertex3F::x, &ccVertex3F::y, &ccVertex3F::z}) {
        for (ccVertex3F *corner : cornersOf(tile)) corner->*axis += shakesZ || axis != &ccVertex3F::z ? jolt(range) : 0;
    }
}

#define VERTICES(...) reshape([&](ccVertex3F &v, [[maybe_unused]] PointIn at) { __VA_ARGS__; })
#define TILES(...) reshape([&](ccQuad3 &tile, [[maybe_unused]] PointIn at) { __VA_ARGS__; })

void CCWaves3D::update(float t) { VERTICES(v.z += wave(t, float(m_nWaves), (v.x + v.y) / 100)); }

void CCShaky3D::update(float) {
    VERTICES(v.x += jolt(m_nRandrange), v.y += jolt(m_nRandrange), v.z += m_bShakeZ ? jolt(m_nRandrange) : 0);
}

void CCWaves::update(float t) {
    VERTICES(v.x += m_bVertical * wave(t, float(m_nWaves), v.y / 100),
             v.y += m_bHorizontal * wave(t, float(m_nWaves), v.x / 100));
}

void CCShakyTiles3D::update(float) { TILES(shake(tile, m_nRandrange, m_bShakeZ)); }

void CCShatteredTiles3D::update(float) {
    if (!std::exchange(m_bOnce, true)) TILES(shake(tile, m_nRandrange, m_bShakeZ));
}

void CCWavesTiles3D::update(float t) {
    TILES(shift(tile, CCPointZero, wave(t, float(m_nWaves), (tile.bl.x + tile.bl.y) / 100)));
}

void CCJumpTiles3D::update(float t) {
    TILES(shift(tile, CCPointZero, wave(t, float(m_nWaves), PI * fmodf(at.x + at.y, 2))));
}

void CCSplitRows::update(float t) {
    TILES(shift(tile, {(int(at.y) % 2 ? t : -t) * director()->getWinSize().width, 0}));
}

void CCSplitCols::update(float t) {
    TILES(shift(tile, {0, (int(at.x) % 2 ? t : -t) * director()->getWinSize().height}));
}

void CCLiquid::update(float t) {
    reshape([&](ccVertex3F &v, PointIn at) {
        if (at.x && at.y && at.x < m_sGridSize.width && at.y < m_sGridSize.height) {
            v.x += wave(t, float(m_nWaves), v.x / 100);
            v.y += wave(t, float(m_nWaves), v.y / 100);
        }
    });
}

void CCFlipX3D::flip(float t, float ccVertex3F::*axis) {
    if (!isOwn<CCGrid3D>(m_pTarget, m_sGridSize)) return;
    float first = originalVertex({0, 0}).*axis, last = originalVertex({1, 1}).*axis, extent = std::max(first, last);
    float inward = extent - extent * cosf(PI * t / 2), nearer = fabsf(floorf(extent * sinf(PI * t) / 4));
    reshape([&](ccVertex3F &v, PointIn) {
        float side = v.*axis < (first + last) / 2 ? 1 : -1;
        v.*axis += side * inward;
        v.z += side * nearer;
    });
}

void CCLens3D::update(float) {
    reshape([&](ccVertex3F &v, PointIn) {
        float distance = m_position.getDistance(flat(v));
        if (distance > 0 && distance < m_fRadius)
            v.z +=
                (m_bConcave ? -1.0f : 1.0f) * powf(1 - distance / m_fRadius, m_fLensEffect) * m_fRadius * m_fLensEffect;
    });
}

void CCRipple3D::update(float t) {
    reshape([&](ccVertex3F &v, PointIn) {
        if (float inside = m_fRadius - m_position.getDistance(flat(v)); inside > 0)
            v.z += wave(t, float(m_nWaves), inside / 10) * powf(inside / m_fRadius, 2);
    });
}

void CCTwirl::update(float t) {
    reshape([&](ccVertex3F &v, PointIn at) {
        CCPoint turned =
            flat(v).rotateByAngle(m_position, at.getDistance(m_sGridSize / 2) * wave(t, float(m_nTwirls), 0) / 10);
        v.x = turned.x;
        v.y = turned.y;
    });
}

// The page is rolled round a cone, whose tip sinks and whose angle narrows.
void CCPageTurn3D::update(float t) {
    float tip = -100 - 500 * powf(std::max(t - 0.25f, 0.0f), 2);
    CCPoint cone = ccpForAngle(PI / 2 * (1 - sqrtf(t)));
    reshape([&](ccVertex3F &v, PointIn) {
        float reach = hypotf(v.x, v.y - tip);
        float radius = reach * cone.y;
        float round = cone.y ? asinf(v.x / reach) / cone.y : 0;
        float lift = radius * (1 - cosf(round));
        v = {round <= PI ? radius * sinf(round) : 0, reach + tip - lift * cone.y, std::max(lift * cone.x / 7, 0.5f)};
    });
}

void CCShuffleTiles::update(float t) {
    reshape([&](ccQuad3 &tile, PointIn at) {
        auto rows = unsigned(m_sGridSize.height), goal = m_order[size_t(at.x) * rows + size_t(at.y)];
        shift(tile, ccpCompOp(ccpCompMult((ccp(goal / rows, goal % rows) - at) * t, m_pTarget->getGrid()->getStep()),
                              truncf));
    });
}

void CCTurnOffTiles::update(float t) {
    std::vector<bool> isOff(m_order.size());
    for (size_t i = 0; i < size_t(clampf(t, 0, 1) * float(m_order.size())); i++) isOff[m_order[i]] = true;
    TILES(if (isOff[size_t(at.x * m_sGridSize.height + at.y)]) tile = {});
}

void CCFadeOutTRTiles::update(float t) {
    reshape([&](ccQuad3 &tile, PointIn at) {
        float left = std::min(testFunc(at, t), 1.0f);
        CCPoint by = ccpCompMult(m_pTarget->getGrid()->getStep() * ((1 - left) / 2), {float(m_shrinksAcross), 1});
        tile.bl.x = tile.tl.x += by.x;
        tile.br.x = tile.tr.x -= by.x;
        tile.bl.y = tile.br.y += by.y;
        tile.tl.y = tile.tr.y -= by.y;
        if (!left) tile = {};
    });
}

} // namespace cocos2d
