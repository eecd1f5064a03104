// The nodes that draw in ways of their own.
#include "internal.h"

namespace cocos2d {

void CCProgressTimer::draw() {
    if (!m_pSprite) return;
    std::vector<ccV3F_C4B_T2F_Quad> quads;
    CCTexture2D *texture = m_pSprite->getTexture();
    auto add = [&, whole = m_pSprite->getQuad()](PointIn a, PointIn b, PointIn c, PointIn d) {
        quads.push_back({inside(whole, a), inside(whole, b), inside(whole, c), inside(whole, d)});
    };
    float share = m_fPercentage / 100;
    CCPoint middle = m_tMidpoint;
    if (m_eType == kCCProgressTimerTypeBar) {
        CCPoint size = CCPoint(1, 1) - m_tBarChangeRate * (1 - share);
        CCPoint low = ccpClamp(middle - size / 2, CCPointZero, CCPoint(1, 1) - size);
        CCPoint high = low + size;
        if (!m_bReverseDirection) {
            add({low.x, high.y}, low, high, {high.x, low.y});
        } else {
            add({0, 1}, {0, 0}, {low.x, high.y}, low);
            add(high, {high.x, low.y}, {1, 1}, {1, 0});
        }
    } else {
        // The engine's y is down. Each quarter of a turn is at most five triangles.
        std::array<CCPoint, 4 * 5 * 3> points;
        size_t count =
            hge_curve_sweep(middle.x, 1 - middle.y, m_bReverseDirection ? -share : share, &points[0].x, points.size());
        for (CCPoint &point : points) point.y = 1 - point.y;
        for (size_t at = 0; at < std::min(count, points.size()); at += 3)
            add(points[at], points[at + 1], points[at + 2], points[at + 2]);
    }
    drawQuads(texture, quads.data(), quads.size(), m_pSprite->getBlendFunc(), m_pShaderProgram);
}

bool CCRenderTexture::initWithWidthAndHeight(int width, int height, CCTexture2DPixelFormat, GLuint depth) {
    hge_texture_options options = sized<hge_texture_options>();
    options.filter = HGE_FILTER_NEAREST;
    options.depth_buffer = m_hasDepth = depth;
    hold(m_pTexture, pooled(new CCTexture2D));
    if (!m_pTexture->adopt(hge_texture_create_target(engine(), uint32_t(float(width) * contentScale),
                                                     uint32_t(float(height) * contentScale), &options)))
        return false;
    setSprite(CCSprite::createWithTexture(m_pTexture));
    m_pSprite->setScaleY(-1);
    addChild(m_pSprite);
    return true;
}

// A point of the scene is a point of the texture.
void CCRenderTexture::begin() {
    CCSize window = director()->getWinSize(), own = m_pTexture->getContentSize();
    beginTarget(m_pTexture, m_hasDepth);
    loadProjection(director()->getProjection());
    kmGLScalef(window.width / own.width, window.height / own.height, -1);
}

void CCRenderTexture::end() { endTarget(); }

static void clearTo(ccColor4F color) {
    std::swap(gl.clearColor, color);
    glClear(GL_COLOR_BUFFER_BIT);
    gl.clearColor = color;
}

void CCRenderTexture::beginWithClear(float r, float g, float b, float a, float, int) {
    begin();
    clearTo({clampf(r, 0, 1), clampf(g, 0, 1), clampf(b, 0, 1), clampf(a, 0, 1)});
}

void CCRenderTexture::clearDepth(float depth) {
    begin();
    glClearDepth(depth);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    glClearDepth(1);
    end();
}

void CCRenderTexture::visit() {
    if (m_bVisible && m_pSprite) {
        kmGLPushMatrix();
        transform();
        m_pSprite->visit();
        draw();
        kmGLPopMatrix();
    }
}

void CCRenderTexture::draw() {
    if (!m_bAutoDraw) return;
    begin();
    sortAllChildren();
    if (m_uClearFlags & GL_COLOR_BUFFER_BIT) clearTo(m_sClearColor);
    for (CCNode *child : Snapshot<CCNode>(m_pChildren)) {
        if (child != m_pSprite) child->visit();
    }
    end();
}

CCImage *CCRenderTexture::newCCImage(bool flips) {
    auto *image = new CCImage;
    leaveGL();
    image->initWithEngineTexture(m_pTexture->getEngineTexture());
    auto row = [=](int index) { return image->getData() + 4 * index * image->getWidth(); };
    for (int top = 0, bottom = image->getHeight() - 1; flips && top < bottom; top++, bottom--)
        std::swap_ranges(row(top), row(top + 1), row(bottom));
    return image;
}

bool CCRenderTexture::saveToFile(const char *path) { return pooled(newCCImage())->saveToFile(path, false); }

bool CCRenderTexture::saveToFile(const char *name, tCCImageFormat) {
    return pooled(newCCImage())->saveToFile((CCFileUtils::sharedFileUtils()->getWritablePath() + name).c_str(), true);
}

CCDrawNode::CCDrawNode() : CCNode(hge_shapes_create(engine())) {
    hge_node_set_size(engine(), m_handle, 1, 1);
    markDrawAsPlain();
}

void CCDrawNode::draw() {
    leaveGL();
    hge_node_draw_default(engine(), m_handle);
}

void CCDrawNode::clear() { hge_shapes_clear(engine(), m_handle); }

void CCDrawNode::setBlendFunc(const ccBlendFunc &blend) {
    uint32_t mode = modeFor({blend.src == GL_SRC_ALPHA ? GLenum(GL_ONE) : blend.src, blend.dst}, true);
    m_sBlendFunc = blend;
    if (mode == NO_MODE) hge_node_set_blend_factors(engine(), m_handle, blend.src, blend.dst);
    else hge_node_set_blend(engine(), m_handle, mode);
}

static uint32_t passed(const ccColor4F &color) { return packed(ccc4BFromccc4F(color)); }

void CCDrawNode::drawDot(PointIn centre, float radius, const ccColor4F &color) {
    hge_shapes_add_circle(engine(), m_handle, centre.x, centre.y, fabsf(radius), passed(color), 0, 0);
}

void CCDrawNode::drawSegment(PointIn from, PointIn to, float radius, const ccColor4F &color) {
    std::vector<CCPoint> outline;
    int steps = int(clampf(radius, 2, 16));
    for (int i = 0; i < 2 * steps + 2; i++)
        outline.push_back((i > steps ? from : to) + ccpForAngle(float(M_PI) * float(i - (i > steps)) / float(steps))
                                                            .rotate((to - from).normalize().getRPerp()) *
                                                        radius);
    drawPolygon(outline.data(), unsigned(outline.size()), color, 0, {});
}

void CCDrawNode::drawPolygon(const CCPoint *points, unsigned int count, const ccColor4F &fill, float border,
                             const ccColor4F &borderColor) {
    bool hasBorder = border > 0 && borderColor.a > 0;
    if (count > 2)
        hge_shapes_add_polygon(engine(), m_handle, &points->x, count, passed(fill), hasBorder ? 2 * border : 0,
                               hasBorder ? passed(borderColor) : 0);
}

// Two nodes of the engine's stand in for it and its stencil, and call back.
void CCClippingNode::visit() {
    if (!m_bVisible || !ensureFrame()) return;
    if (!m_pStencil || !m_pStencil->isVisible()) {
        if (m_bInverted) CCNode::visit();
        return;
    }
    std::function<void()> drawings[] = {[this] { CCNode::visit(); },
                                        [this] {
                                            auto *sprite =
                                                m_fAlphaThreshold < 1 ? nullptr : dynamic_cast<CCSprite *>(m_pStencil);
                                            kmGLPushMatrix();
                                            transform();
                                            m_pStencil->visit();
                                            if (sprite) {
                                                ccV3F_C4B_T2F_Quad whole =
                                                    quadOf({sprite->getOffsetPosition(), sprite->getTextureRect().size},
                                                           CCRectZero, {255, 255, 255, 255});
                                                sprite->transform();
                                                drawQuads(nullptr, &whole, 1, usualBlend(nullptr));
                                            }
                                            kmGLPopMatrix();
                                        }};
    struct StandIn {
        StandIn(std::function<void()> *drawing) {
            hge_node_set_draw_hook(
                engine(), node,
                [](hge_engine *, hge_handle, void *user) {
                    callFromEngine(*static_cast<std::function<void()> *>(user));
                },
                drawing, nullptr);
        }
        ~StandIn() { hge_release(engine(), node); }
        hge_node node = hge_node_create(engine());
    } body(drawings), stencil(drawings + 1);
    hge_node_set_stencil(engine(), body.node, stencil.node, m_bInverted,
                         m_fAlphaThreshold < 1 ? std::max(m_fAlphaThreshold, 0.002f) : 0.002f);
    visitInEngine(body.node);
}

bool CCMotionStreak::initWithFade(float fade, float segment, float stroke, const ccColor3B &color,
                                  CCTexture2D *texture) {
    m_fade = fade;
    m_segment = segment == -1 ? stroke / 5 : segment;
    m_stroke = stroke;
    ignoreAnchorPointForPosition(true);
    setTexture(texture);
    setColor(color);
    scheduleUpdate();
    return true;
}

void CCMotionStreak::tintWithColor(ccColor3B color) {
    setColor(color);
    for (Point &point : m_points) point.color = color;
}

void CCMotionStreak::update(float seconds) {
    if (!m_bStartingPositionInitialized) return;
    for (Point &point : m_points) point.life -= seconds / m_fade;
    m_points.erase(m_points.begin(),
                   std::find_if(m_points.begin(), m_points.end(), [](const Point &point) { return point.life > 0; }));
    auto isNear = [this](size_t back, float times) {
        return m_points.size() >= back &&
               m_points[m_points.size() - back].at.getDistanceSq(m_tPositionR) < m_segment * m_segment * times;
    };
    if (m_points.size() < size_t(m_fade * 60) + 2 && !isNear(1, 1) && !isNear(2, 2))
        m_points.push_back({m_tPositionR, 1, _displayedColor});
}

void CCMotionStreak::draw() {
    auto edge = [this](size_t index, float side) {
        const Point &point = m_points[index];
        CCPoint before = m_points[index - (index > 0)].at;
        CCPoint after = m_points[std::min(index + 1, m_points.size() - 1)].at;
        auto way = [](PointIn from, PointIn to) { return from.equals(to) ? CCPointZero : (to - from).normalize(); };
        CCPoint at = point.at +
                     (way(before, point.at) + way(point.at, after)).normalize().getPerp() * ((side - 0.5f) * m_stroke);
        return ccV3F_C4B_T2F{{at.x, at.y, 0},
                             withAlpha(point.color, GLubyte(point.life * 255)),
                             {side, float(index) / float(m_points.size())}};
    };
    std::vector<ccV3F_C4B_T2F_Quad> quads;
    for (size_t i = 1; i < m_points.size(); i++)
        quads.push_back({edge(i - 1, 0), edge(i - 1, 1), edge(i, 0), edge(i, 1)});
    drawQuads(m_pTexture, quads.data(), quads.size(), m_tBlendFunc, m_pShaderProgram);
}

void CCParallaxNode::addChild(CCNode *child, unsigned int z, PointIn ratio, PointIn offset) {
    if (!child) return;
    CCPointObject *entry = pooled(new CCPointObject);
    entry->setRatio(ratio);
    entry->setOffset(offset);
    entry->setChild(child);
    m_entries.addObject(entry);
    child->setPosition(ccpCompMult(m_obPosition, ratio) + offset);
    CCNode::addChild(child, int(z), child->getTag());
}

void CCParallaxNode::removeChild(CCNode *child, bool cleans) {
    for (CCPointObject *entry : Snapshot<CCPointObject>(&m_entries)) {
        if (entry->getChild() == child) m_entries.removeObject(entry);
    }
    CCNode::removeChild(child, cleans);
}

void CCParallaxNode::visit() {
    CCPoint moved = m_obPosition;
    for (CCNode *above = m_pParent; above; above = above->getParent()) moved = moved + above->getPosition();
    if (!std::exchange(m_tLastPosition, moved).equals(moved)) {
        for (CCPointObject *entry : Snapshot<CCPointObject>(&m_entries))
            entry->getChild()->setPosition(ccpCompMult(moved, entry->getRatio()) - moved + entry->getOffset());
    }
    CCNode::visit();
}

} // namespace cocos2d
