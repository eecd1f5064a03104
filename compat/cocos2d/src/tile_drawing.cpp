// Drawing a layer of tiles. The engine does it, unless sprites, depth or a program of the game's come into it.
#include "internal.h"

namespace cocos2d {

// From the engine's layer, in pixels with y down. The first cell is where the original has it.
CCAffineTransform CCTMXLayer::fromEngine() {
    hge_rect cell = {};
    hge_tilemap_get_cell_bounds(engine(), m_layer, 0, 0, &cell);
    CCPoint shift = positionAt(CCPointZero) + CCPoint(-cell.x, cell.y + cell.height) / contentScale;
    return {1 / contentScale, 0, 0, -1 / contentScale, shift.x, shift.y};
}

void CCTMXLayer::drawInEngine() {
    CCAffineTransform flip = fromEngine();
    kmMat4 matrix;
    CGAffineToGL(&flip, matrix.mat);
    kmGLMultMatrix(&matrix);
    hge_gfx_set_y_up(engine(), false);
    hge_node_draw_default(engine(), m_layer);
}

// Row by row. With no `toCanvas`, all of them.
static std::vector<hge_tile_item> tilesInView(hge_node layer, const CCAffineTransform *toCanvas) {
    CCRect seen = space.viewport;
    if (space.height) seen.origin.y = space.height - seen.getMaxY();
    if (toCanvas) seen = CCRectApplyAffineTransform(seen, CCAffineTransformInvert(*toCanvas));
    hge_rect area = {seen.origin.x, seen.origin.y, seen.size.width, seen.size.height};
    if (!std::isfinite(area.width + area.height)) return {};
    // With room for the most that any layer has had, the cells are nearly always walked once.
    static std::vector<hge_tile_item> room;
    auto read = [&] {
        return hge_tilemap_read_tiles(engine(), layer, toCanvas ? &area : nullptr, room.data(), room.size());
    };
    size_t count = read();
    if (count > room.size()) {
        room.resize(count);
        read();
    }
    std::vector<hge_tile_item> tiles(room.begin(), room.begin() + count);
    auto isBefore = [](auto &a, auto &b) { return std::tie(a.row, a.column) < std::tie(b.row, b.column); };
    if (!std::is_sorted(tiles.begin(), tiles.end(), isBefore)) std::sort(tiles.begin(), tiles.end(), isBefore);
    return tiles;
}

static ccV3F_C4B_T2F_Quad tileQuad(const hge_tile_item &tile, CCTexture2D *texture, TransformIn placed, float z,
                                   GLubyte opacity) {
    CCSize size = texture->getContentSizeInPixels();
    ccV3F_C4B_T2F_Quad quad = quadOf(CCRectZero,
                                     {tile.region.x / size.width, tile.region.y / size.height,
                                      tile.region.width / size.width, tile.region.height / size.height},
                                     vertexColor(ccWHITE, opacity, texture->hasPremultipliedAlpha()));
    ccV3F_C4B_T2F *corners[] = {&quad.tl, &quad.tr, &quad.br, &quad.bl};
    for (int at = 0; at < 4; at++) {
        CCPoint place = CCPointApplyAffineTransform({tile.xs[at], tile.ys[at]}, placed);
        corners[at]->vertices = {place.x, place.y, z};
    }
    return quad;
}

// A child comes before the tile whose index is its z.
void CCTMXLayer::drawAmongChildren(const CCAffineTransform *toCanvas) {
    std::vector<ccV3F_C4B_T2F_Quad> quads;
    CCTexture2D *texture = nullptr;
    sortAllChildren();
    Snapshot<CCNode> children(m_pChildren);
    CCNode **next = children.begin();
    auto flush = [&] {
        drawQuads(texture, quads.data(), quads.size(), m_blendFunc, m_pShaderProgram);
        quads.clear();
    };
    auto visitUpTo = [&](int z) {
        for (; next != children.end() && (*next)->getZOrder() <= z; next++) {
            flush();
            (*next)->visit();
        }
    };
    CCAffineTransform placed = fromEngine(), whole = toCanvas ? CCAffineTransformConcat(placed, *toCanvas) : placed;
    for (const hge_tile_item &tile : tilesInView(m_layer, toCanvas ? &whole : nullptr)) {
        CCPoint cell = ccp(tile.column, tile.row);
        visitUpTo(indexOf(cell));
        if (!texture || texture->getEngineTexture() != tile.texture) {
            flush();
            texture = wrapperOf(tile.texture);
        }
        quads.push_back(tileQuad(tile, texture, placed, vertexZAt(cell), m_cOpacity));
    }
    flush();
    visitUpTo(INT_MAX);
}

void CCTMXLayer::visit() {
    if (!m_bVisible || !ensureFrame()) return;
    leaveGL();
    kmGLPushMatrix();
    transform();
    CCAffineTransform toCanvas;
    bool isFlat = !m_bUseAutomaticVertexZ && !m_nVertexZvalue && flatTransform(&toCanvas);
    bool isUsual = m_blendFunc == usualBlend(getTexture()) && (!m_pShaderProgram || m_pShaderProgram->isUsual());
    if (isFlat && isUsual && !gl.testsDepth && !getChildrenCount()) drawInEngine();
    else drawAmongChildren(isFlat ? &toCanvas : nullptr);
    kmGLPopMatrix();
}

} // namespace cocos2d
