// Text in bitmap fonts and character maps.
#include "internal.h"

namespace cocos2d {

namespace {

struct Letter {
    int index;
    wchar_t character;
    hge_glyph glyph;
    // Of its left edge, and of the pen after it.
    float left, pen;
    float right() const { return left + glyph.source.width; }
};

// In pixels. A line ends where the next word, or with `anywhere` the next letter, would pass `width`.
std::vector<std::vector<Letter>> linesOf(hge_font font, const std::wstring &text, float width, bool anywhere) {
    std::vector<std::vector<Letter>> lines(1);
    for (int at = 0; at < int(text.size()); at++) {
        std::vector<Letter> &line = lines.back();
        Letter letter = {at, text[at], {}, 0, 0};
        if (letter.character == '\n') lines.emplace_back();
        if (letter.character == '\n' || !hge_font_get_glyph(engine(), font, letter.character, &letter.glyph)) continue;
        float pen = line.empty() ? 0
                                 : line.back().pen +
                                       hge_font_get_kerning(engine(), font, line.back().character, letter.character);
        letter.left = pen + letter.glyph.offset_x;
        letter.pen = pen + letter.glyph.advance;
        if (width <= 0 || letter.right() <= width || line.empty() || letter.character == ' ') {
            line.push_back(letter);
            continue;
        }
        auto word =
            std::find_if(line.rbegin(), line.rend(), [](const Letter &each) { return each.character == ' '; }).base();
        bool movesWord = !anywhere && letter.character < 0x2E80 && word != line.begin() && word != line.end();
        at = (movesWord ? word->index : at) - 1;
        line.erase(movesWord ? word : line.end(), line.end());
        while (!line.empty() && line.back().character == ' ') line.pop_back();
        lines.emplace_back();
    }
    return lines;
}

hge_glyph anyGlyphOf(hge_font font) {
    hge_glyph glyph = {};
    for (uint32_t character = ' ';
         font && character < 0x10000 && !hge_font_get_glyph(engine(), font, character, &glyph);)
        character++;
    return glyph;
}

} // namespace

bool CCLabelBMFont::initWithString(const char *text, const char *font, float width, CCTextAlignment alignment,
                                   CCPoint offset) {
    m_sInitialStringUTF8 = text ? text : "";
    m_fWidth = width;
    m_pAlignment = alignment;
    m_tImageOffset = offset;
    initWithTexture(nullptr, 0);
    setAnchorPoint({0.5f, 0.5f});
    setFntFile(font);
    return m_font || !font;
}

void CCLabelBMFont::setFntFile(const char *file) {
    hge_font font = file ? hge_cache_add_font(engine(), pathOf(file).c_str()) : 0;
    if (!font) return;
    hge_glyph glyph = anyGlyphOf(m_font = font);
    m_sFntFile = file;
    m_lineHeight = glyph.line_height;
    setTexture(wrapperOf(glyph.texture));
    createFontChars();
}

void CCLabelBMFont::createFontChars() {
    if (!m_font) return;
    std::wstring text = hedgerow::widen(hedgerow::to_utf8(m_sInitialStringUTF8.c_str()));
    auto lines = linesOf(m_font, text, m_fWidth * contentScale / m_fScaleX, m_bLineBreakWithoutSpaces);
    CCSize size(0, text.empty() ? 0 : m_lineHeight * float(lines.size()));
    float overhang = 0;
    for (const auto &line : lines) {
        for (const Letter &letter : line) {
            size.width = std::max(size.width, letter.pen);
            overhang = std::max(letter.glyph.source.width - letter.glyph.advance, 0.0f);
        }
    }
    size.width += overhang;

    std::vector<CCSprite *> sprites(text.size());
    for (CCNode *child : Snapshot<CCNode>(m_pChildren)) {
        if (child->getTag() >= 0) child->setVisible(false);
        if (size_t(child->getTag()) < sprites.size()) sprites[child->getTag()] = dynamic_cast<CCSprite *>(child);
    }
    float top = size.height;
    for (const auto &line : lines) {
        float shift = line.empty() ? 0 : (size.width - line.back().right()) * float(m_pAlignment) / 2;
        for (const Letter &letter : line) {
            hge_rect source = letter.glyph.source;
            CCRect rect = CC_RECT_PIXELS_TO_POINTS(CCRect(source.x, source.y, source.width, source.height));
            CCTexture2D *page = getTexture() && getTexture()->getEngineTexture() == letter.glyph.texture
                                    ? getTexture()
                                    : wrapperOf(letter.glyph.texture);
            CCSprite *sprite = sprites[letter.index];
            rect.origin = rect.origin + m_tImageOffset;
            if (sprite) {
                sprite->setVisible(true);
                sprite->setTexture(page);
                sprite->setTextureRect(rect);
            } else {
                sprite = CCSprite::createWithTexture(page, rect);
                addChild(sprite, letter.index, letter.index);
                sprite->updateDisplayedColor(m_tDisplayedColor);
                sprite->updateDisplayedOpacity(m_cDisplayedOpacity);
            }
            sprite->setPosition(
                CCPoint(shift + letter.left + source.width / 2, top - letter.glyph.offset_y - source.height / 2) /
                contentScale);
        }
        top -= m_lineHeight;
    }
    setContentSize(size / contentScale);
}

void CCLabelBMFont::setColor(const ccColor3B &color) {
    auto *above = dynamic_cast<CCRGBAProtocol *>(m_pParent);
    m_tDisplayedColor = m_tRealColor = color;
    if (m_bCascadeColorEnabled)
        updateDisplayedColor(above && above->isCascadeColorEnabled() ? above->getDisplayedColor() : ccWHITE);
}

void CCLabelBMFont::setOpacity(GLubyte opacity) {
    auto *above = dynamic_cast<CCRGBAProtocol *>(m_pParent);
    m_cDisplayedOpacity = m_cRealOpacity = opacity;
    if (m_bCascadeOpacityEnabled)
        updateDisplayedOpacity(above && above->isCascadeOpacityEnabled() ? above->getDisplayedOpacity() : 255);
}

void CCLabelBMFont::updateDisplayedColor(const ccColor3B &above) {
    m_tDisplayedColor =
        ccc3(m_tRealColor.r * above.r / 255, m_tRealColor.g * above.g / 255, m_tRealColor.b * above.b / 255);
    for (CCNode *child : Snapshot<CCNode>(m_pChildren))
        if (auto *tinted = dynamic_cast<CCRGBAProtocol *>(child)) tinted->updateDisplayedColor(m_tDisplayedColor);
}

void CCLabelBMFont::updateDisplayedOpacity(GLubyte above) {
    m_cDisplayedOpacity = GLubyte(m_cRealOpacity * above / 255);
    for (CCNode *child : Snapshot<CCNode>(m_pChildren))
        if (auto *tinted = dynamic_cast<CCRGBAProtocol *>(child)) tinted->updateDisplayedOpacity(m_cDisplayedOpacity);
}

bool CCAtlasNode::initWithTexture(CCTexture2D *texture, unsigned int width, unsigned int height, unsigned int count) {
    if (!texture || !width || !height) return false;
    m_uItemWidth = width;
    m_uItemHeight = height;
    m_uQuadsToDraw = count;
    setTextureAtlas(CCTextureAtlas::createWithTexture(texture, count));
    setTexture(texture);
    return true;
}

void CCAtlasNode::setTexture(CCTexture2D *texture) {
    m_pTextureAtlas->setTexture(texture);
    m_tBlendFunc = usualBlend(texture);
    m_bIsOpacityModifyRGB = texture->hasPremultipliedAlpha();
    m_uItemsPerRow = std::max(unsigned(texture->getContentSize().width) / m_uItemWidth, 1u);
    m_uItemsPerColumn = unsigned(texture->getContentSize().height) / m_uItemHeight;
}

void CCAtlasNode::placeCell(unsigned int index, unsigned int cell, int column, int row, float scale) {
    CCSize size = CCSizeMake(m_uItemWidth, m_uItemHeight);
    CCSize share(size.width * scale / float(getTexture()->getPixelsWide()),
                 size.height * scale / float(getTexture()->getPixelsHigh()));
    ccV3F_C4B_T2F_Quad quad =
        quadOf({ccpCompMult(ccp(column, row), size), size},
               {ccpCompMult(ccp(cell % m_uItemsPerRow, cell / m_uItemsPerRow), share), share}, {});
    m_pTextureAtlas->updateQuad(&quad, index);
}

void CCAtlasNode::draw() {
    if (!m_pTextureAtlas) return;
    unsigned int count = std::min(m_uQuadsToDraw, m_pTextureAtlas->getCapacity());
    ccColor4B color = vertexColor(_displayedColor, _displayedOpacity, m_bIsOpacityModifyRGB);
    std::for_each_n(m_pTextureAtlas->getQuads(), count, [=](ccV3F_C4B_T2F_Quad &quad) {
        quad.bl.colors = quad.br.colors = quad.tl.colors = quad.tr.colors = color;
    });
    drawQuads(getTexture(), m_pTextureAtlas->getQuads(), count, m_tBlendFunc, m_pShaderProgram);
}

bool CCLabelAtlas::initWithString(const char *text, const char *file) {
    CCDictionary *list = CCDictionary::createWithContentsOfFile(file);
    if (!list) return false;
    auto points = [=](const char *key) { return unsigned(list->valueForKey(key)->floatValue() / contentScale); };
    const char *picture = CCFileUtils::sharedFileUtils()->fullPathFromRelativeFile(
        list->valueForKey("textureFilename")->getCString(), file);
    return mayName(file, picture) && initWithString(text, picture, points("itemWidth"), points("itemHeight"),
                                                    list->valueForKey("firstChar")->uintValue());
}

void CCLabelAtlas::updateAtlasValues() {
    for (unsigned int i = 0; i < m_sString.size(); i++)
        placeCell(i, GLubyte(m_sString[i] - m_uMapStartChar), int(i), 0, contentScale);
}

void CCLabelAtlas::setString(const char *text) {
    m_sString = text ? text : "";
    m_uQuadsToDraw = unsigned(m_sString.size());
    updateAtlasValues();
    setContentSize(CCSizeMake(m_uQuadsToDraw * m_uItemWidth, m_uItemHeight));
}

} // namespace cocos2d
