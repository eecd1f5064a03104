// Text in outline fonts.
#include "internal.h"

using hedgerow::to_utf8;

namespace cocos2d {

static hge_font findFont(const std::string &name) {
    CCFileUtils *files = CCFileUtils::sharedFileUtils();
    std::string last = name.substr(name.find_last_of("/\\") + 1), family = last.substr(0, last.find('.'));
    for (const std::string &file : {name, name + ".ttf", "fonts/" + last, "fonts/" + last + ".ttf"}) {
        bool isThere = file.find('.') != file.npos && files->isFileExist(files->fullPathForFilename(file.c_str()));
        if (hge_font font = isThere ? hge_font_load(engine(), pathOf(file.c_str()).c_str()) : 0) return font;
    }
    const char *others = mentions(name, "marker") ? ", Chalkboard, Comic Sans MS, Comic Neue" : "";
    return hge_font_create_system(engine(),
                                  to_utf8((family + others + ", Arial, Liberation Sans, sans-serif").c_str()).c_str());
}

static hge_text_style styleOf(const ccFontDefinition &look, float size, float scale) {
    static auto *fonts = new std::map<std::string, hge_font>;
    hge_font &font = (*fonts)[look.m_fontName];
    hge_text_style style = sized<hge_text_style>();
    style.font = font ? font : font = findFont(look.m_fontName);
    style.font_size = std::max(size * scale, 1.0f);
    style.color = packed(withAlpha(look.m_fontFillColor, 255));
    style.align = HGE_ALIGN_LEFT + look.m_alignment;
    style.vertical_align = look.m_vertAlignment;
    style.width = std::max(look.m_dimensions.width * scale, 0.0f);
    style.height = std::max(look.m_dimensions.height * scale, 0.0f);
    if (const ccFontStroke &stroke = look.m_stroke; stroke.m_strokeEnabled) {
        style.outline = stroke.m_strokeSize * scale;
        style.outline_color = packed(withAlpha(stroke.m_strokeColor, 255));
    }
    if (const ccFontShadow &shadow = look.m_shadow; shadow.m_shadowEnabled) {
        style.shadow_x = shadow.m_shadowOffset.width * scale;
        style.shadow_y = -shadow.m_shadowOffset.height * scale;
        style.shadow_color = packed(ccc4BFromccc4F({0, 0, 0, clampf(shadow.m_shadowOpacity, 0.01f, 1)}));
    }
    return style;
}

bool CCTexture2D::initWithString(const char *text, const char *font, float size, const CCSize &box,
                                 CCTextAlignment across, CCVerticalTextAlignment down) {
    ccFontDefinition look = {font ? font : "", int(size), across, down, box, ccWHITE, {}, {}};
    return initWithString(text, &look);
}

bool CCTexture2D::initWithString(const char *given, ccFontDefinition *look) {
    hge_text_style style = styleOf(*look, float(look->m_fontSize), 1);
    std::string text = to_utf8(given);
    CCSize own;
    hge_text_measure(engine(), text.c_str(), &style, &own.width, &own.height);
    style.width = style.width ? style.width : ceilf(own.width) + 1;
    style.height = style.height ? style.height : std::max(ceilf(own.height), 1.0f);
    if (!ensureFrame() || !adopt(hge_texture_create_target(engine(), uint32_t(ceilf(style.width)),
                                                           uint32_t(ceilf(style.height)), nullptr)))
        return false;
    leaveGL();
    hge_gfx_begin_target(engine(), m_handle);
    hge_text_draw(engine(), text.c_str(), 0, 0, &style);
    return hge_gfx_end_target(engine());
}

CCLabelTTF::CCLabelTTF() : CCSprite(hge_label_create(engine(), "", nullptr)) { markDrawAsPlain(); }

bool CCLabelTTF::initWithString(const char *text, const char *font, float size, const CCSize &box,
                                CCTextAlignment across, CCVerticalTextAlignment down) {
    m_look = {font ? font : "", int(size), across, down, box, ccWHITE, {}, {}};
    m_fFontSize = size;
    m_obAnchorPoint = {0.5f, 0.5f};
    updateTexture();
    setString(text);
    return true;
}

bool CCLabelTTF::initWithStringAndTextDefinition(const char *text, ccFontDefinition &definition) {
    m_obAnchorPoint = {0.5f, 0.5f};
    setTextDefinition(&definition);
    setString(text);
    return true;
}

void CCLabelTTF::enableShadow(const CCSize &offset, float opacity, float blur, bool) {
    m_look.m_shadow = {true, offset, blur, opacity};
    updateTexture();
}

void CCLabelTTF::enableStroke(const ccColor3B &color, float size, bool) {
    m_look.m_stroke = {true, color, size};
    updateTexture();
}

bool CCLabelTTF::updateTexture() {
    hge_text_style style = styleOf(m_look, m_fFontSize, 1);
    hge_label_set_style(engine(), m_handle, &style);
    passText();
    return true;
}

void CCLabelTTF::passText() {
    hge_label_set_text(engine(), m_handle, to_utf8(m_string.c_str()).c_str());
    hge_node_get_size(engine(), m_handle, &m_drawnSize.width, &m_drawnSize.height);
    m_hasTexture = false;
    m_obRect = {CCPointZero, m_string.empty() ? CCPointZero : ccpCompOp(m_drawnSize, ceilf)};
    setContentSize(m_obRect.size);
}

CCTexture2D *CCLabelTTF::getTexture() {
    if (std::exchange(m_hasTexture, true)) return m_pobTexture;
    ccFontDefinition look = m_look;
    look.m_fontSize = int(m_fFontSize * contentScale);
    look.m_dimensions = look.m_dimensions * contentScale;
    hold(m_pobTexture, pooled(new CCTexture2D));
    m_pobTexture->initWithString(m_string.c_str(), &look);
    setTextureRect({CCPointZero, m_pobTexture->getContentSize()}, false, m_obContentSize);
    updateColor();
    return m_pobTexture;
}

bool CCLabelTTF::needsDrawCalled() { return m_bFlipX || m_bFlipY || CCSprite::needsDrawCalled(); }

void CCLabelTTF::draw() {
    if (m_bFlipX || m_bFlipY || (m_pShaderProgram && !m_pShaderProgram->isUsual())) {
        getTexture();
        CCSprite::draw();
    } else {
        leaveGL();
        hge_node_draw_default(engine(), m_handle);
    }
}

bool CCTextFieldTTF::attachWithIME() {
    if (!CCIMEDelegate::attachWithIME()) return false;
    director()->getOpenGLView()->setIMEKeyboardState(true);
    return true;
}

bool CCTextFieldTTF::detachWithIME() {
    if (!CCIMEDelegate::detachWithIME()) return false;
    director()->getOpenGLView()->setIMEKeyboardState(false);
    return true;
}

void CCTextFieldTTF::setString(const char *text) {
    m_typed = text ? text : "";
    m_nCharCount = int(cc_utf8_strlen(m_typed.c_str(), -1));
    std::string shown = m_typed.empty() ? m_hint : m_bSecureTextEntry ? "" : m_typed;
    for (int i = 0; m_bSecureTextEntry && i < m_nCharCount; i++) shown += "\u2022";
    CCLabelTTF::setString(shown.c_str());
}

void CCTextFieldTTF::insertText(const char *text, int length) {
    std::string added(text, std::find(text, text + length, '\n'));
    auto isRefused = [this](const std::string &part) {
        return m_pDelegate && m_pDelegate->onTextFieldInsertText(this, part.c_str(), int(part.size()));
    };
    if (!added.empty() && isRefused(added)) return;
    setString((m_typed + added).c_str());
    if (int(added.size()) < length && !isRefused("\n")) detachWithIME();
}

void CCTextFieldTTF::deleteBackward() {
    size_t last = m_typed.size();
    while (last && (m_typed[--last] & 0xC0) == 0x80) {
    }
    if (!m_typed.empty() && !(m_pDelegate && m_pDelegate->onTextFieldDeleteBackward(this, m_typed.c_str() + last,
                                                                                    int(m_typed.size() - last))))
        setString(m_typed.substr(0, last).c_str());
}

void CCTextFieldTTF::draw() {
    if (m_pDelegate && m_pDelegate->onDraw(this)) return;
    ccColor3B own = _displayedColor;
    _displayedColor = m_typed.empty() ? m_ColorSpaceHolder : own;
    updateColor();
    CCLabelTTF::draw();
    _displayedColor = own;
}

} // namespace cocos2d
