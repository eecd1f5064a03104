// Text in outline fonts, bitmap fonts and character maps, and a field to type in.
#ifndef HEDGEROW_COCOS2D_LABELS_H
#define HEDGEROW_COCOS2D_LABELS_H

#include "input.h"
#include "sprites.h"

namespace cocos2d {

enum { kCCLabelAutomaticWidth = -1 };

class CCLabelProtocol {
public:
    virtual void setString(const char *text) = 0;
    virtual const char *getString() = 0;
};

// The engine draws its glyphs. It has a texture of its text only once that is asked for.
class CCLabelTTF : public CCSprite, public CCLabelProtocol {
public:
    CCLabelTTF();
    CREATE_FUNC(CCLabelTTF)
    static CCLabelTTF *create(const char *text, const char *font, float size, const CCSize &box = CCSizeZero,
                              CCTextAlignment across = kCCTextAlignmentCenter,
                              CCVerticalTextAlignment down = kCCVerticalTextAlignmentTop) {
        HEDGEROW_CREATE(CCLabelTTF, initWithString(text, font, size, box, across, down));
    }
    static CCLabelTTF *createWithFontDefinition(const char *text, ccFontDefinition &definition) {
        HEDGEROW_CREATE(CCLabelTTF, initWithStringAndTextDefinition(text, definition));
    }
    bool init() override { return initWithString("", "Helvetica", 12); }
    bool initWithString(const char *text, const char *font, float size, const CCSize &box = CCSizeZero,
                        CCTextAlignment across = kCCTextAlignmentLeft,
                        CCVerticalTextAlignment down = kCCVerticalTextAlignmentTop);
    bool initWithStringAndTextDefinition(const char *text, ccFontDefinition &definition);

    void setTextDefinition(ccFontDefinition *definition) {
        m_look = *definition;
        m_fFontSize = float(m_look.m_fontSize);
        updateTexture();
    }
    // The caller deletes it.
    ccFontDefinition *getTextDefinition() { return new ccFontDefinition(m_look); }
    void enableShadow(const CCSize &offset, float opacity, float blur, bool = true);
    void disableShadow(bool = true) {
        m_look.m_shadow.m_shadowEnabled = false;
        updateTexture();
    }
    void enableStroke(const ccColor3B &color, float size, bool = true);
    void disableStroke(bool = true) {
        m_look.m_stroke.m_strokeEnabled = false;
        updateTexture();
    }
    void setFontFillColor(const ccColor3B &color, bool = true) {
        m_look.m_fontFillColor = color;
        updateTexture();
    }
    void setString(const char *text) override {
        if (text && m_string != text) {
            m_string = text;
            passText();
        }
    }
    const char *getString() override { return m_string.c_str(); }
    CCTextAlignment getHorizontalAlignment() { return m_look.m_alignment; }
    void setHorizontalAlignment(CCTextAlignment alignment) {
        m_look.m_alignment = alignment;
        updateTexture();
    }
    CCVerticalTextAlignment getVerticalAlignment() { return m_look.m_vertAlignment; }
    void setVerticalAlignment(CCVerticalTextAlignment alignment) {
        m_look.m_vertAlignment = alignment;
        updateTexture();
    }
    CCSize getDimensions() { return m_look.m_dimensions; }
    void setDimensions(const CCSize &box) {
        m_look.m_dimensions = box;
        updateTexture();
    }
    float getFontSize() { return m_fFontSize; }
    void setFontSize(float size) {
        m_look.m_fontSize = int(m_fFontSize = size);
        updateTexture();
    }
    const char *getFontName() { return m_look.m_fontName.c_str(); }
    void setFontName(const char *font) {
        m_look.m_fontName = font;
        updateTexture();
    }

    CCTexture2D *getTexture() override;
    void draw() override;

protected:
    bool updateTexture();
    bool needsDrawCalled() override;

    std::string m_string;
    float m_fFontSize = 0;
    ccFontDefinition m_look;

private:
    void passText();
    bool m_hasTexture = false;
};

// Each character is a child sprite, tagged with its index.
class CCLabelBMFont : public CCSpriteBatchNode, public CCLabelProtocol, public CCRGBAProtocol {
public:
    static CCLabelBMFont *create() { HEDGEROW_CREATE(CCLabelBMFont, init()); }
    static CCLabelBMFont *create(const char *text, const char *font, float width = kCCLabelAutomaticWidth,
                                 CCTextAlignment alignment = kCCTextAlignmentLeft, CCPoint offset = CCPointZero) {
        HEDGEROW_CREATE(CCLabelBMFont, initWithString(text, font, width, alignment, offset));
    }
    // Fonts stay loaded, since labels use them.
    static void purgeCachedData() {}
    bool init() override { return initWithString(nullptr, nullptr); }
    bool initWithString(const char *text, const char *font, float width = kCCLabelAutomaticWidth,
                        CCTextAlignment alignment = kCCTextAlignmentLeft, CCPoint offset = CCPointZero);
    void createFontChars();
    void setString(const char *text) override { setString(text, true); }
    virtual void setString(const char *text, bool) {
        m_sInitialStringUTF8 = text ? text : "";
        createFontChars();
    }
    const char *getString() override { return m_sInitialStringUTF8.c_str(); }
    virtual void setCString(const char *text) { setString(text); }
    virtual void updateLabel() { createFontChars(); }
    virtual void setAlignment(CCTextAlignment alignment) {
        m_pAlignment = alignment;
        updateLabel();
    }
    virtual void setWidth(float width) {
        m_fWidth = width;
        updateLabel();
    }
    virtual void setLineBreakWithoutSpace(bool breaks) {
        m_bLineBreakWithoutSpaces = breaks;
        updateLabel();
    }
    void setFntFile(const char *font);
    const char *getFntFile() { return m_sFntFile.c_str(); }

    const ccColor3B &getColor() override { return m_tRealColor; }
    const ccColor3B &getDisplayedColor() override { return m_tDisplayedColor; }
    GLubyte getOpacity() override { return m_cRealOpacity; }
    GLubyte getDisplayedOpacity() override { return m_cDisplayedOpacity; }
    void setColor(const ccColor3B &color) override;
    void setOpacity(GLubyte opacity) override;
    void updateDisplayedColor(const ccColor3B &parents) override;
    void updateDisplayedOpacity(GLubyte parents) override;
    HEDGEROW_FLAG(m_bIsOpacityModifyRGB, OpacityModifyRGB, false)
    HEDGEROW_FLAG(m_bCascadeColorEnabled, CascadeColorEnabled, true)
    HEDGEROW_FLAG(m_bCascadeOpacityEnabled, CascadeOpacityEnabled, true)

protected:
    std::string m_sInitialStringUTF8, m_sFntFile;
    CCTextAlignment m_pAlignment = kCCTextAlignmentLeft;
    float m_fWidth = kCCLabelAutomaticWidth;
    bool m_bLineBreakWithoutSpaces = false;
    CCPoint m_tImageOffset;
    GLubyte m_cDisplayedOpacity = 255, m_cRealOpacity = 255;
    ccColor3B m_tDisplayedColor = ccWHITE, m_tRealColor = ccWHITE;

private:
    uint64_t m_font = 0;
    float m_lineHeight = 0;
};

// Cells of one size from a texture, in one colour.
class CCAtlasNode : public CCNodeRGBA, public CCTextureProtocol {
public:
    ~CCAtlasNode() { detail::drop(m_pTextureAtlas); }
    static CCAtlasNode *create(const char *file, unsigned int width, unsigned int height, unsigned int count) {
        HEDGEROW_CREATE(CCAtlasNode, initWithTileFile(file, width, height, count));
    }
    bool initWithTileFile(const char *file, unsigned int width, unsigned int height, unsigned int count) {
        return initWithTexture(CCTextureCache::sharedTextureCache()->addImage(file), width, height, count);
    }
    bool initWithTexture(CCTexture2D *texture, unsigned int width, unsigned int height, unsigned int count);
    virtual void updateAtlasValues() {}
    void draw() override;
    CCTexture2D *getTexture() override { return m_pTextureAtlas->getTexture(); }
    void setTexture(CCTexture2D *texture) override;
    HEDGEROW_HELD(CCTextureAtlas *, m_pTextureAtlas, TextureAtlas)
    HEDGEROW_FIELD(ccBlendFunc, m_tBlendFunc, BlendFunc, CC_BLEND_SRC, CC_BLEND_DST)
    HEDGEROW_FIELD(unsigned int, m_uQuadsToDraw, QuadsToDraw, 0)
    HEDGEROW_FLAG(m_bIsOpacityModifyRGB, OpacityModifyRGB, true)

protected:
    // Makes quad `index` show a cell at a column and a row.
    void placeCell(unsigned int index, unsigned int cell, int column, int row, float scale);
    unsigned int m_uItemsPerRow = 1, m_uItemsPerColumn = 1, m_uItemWidth = 0, m_uItemHeight = 0;
};

class CCLabelAtlas : public CCAtlasNode, public CCLabelProtocol {
public:
    static CCLabelAtlas *create(const char *text, const char *file, unsigned int width, unsigned int height,
                                unsigned int first) {
        HEDGEROW_CREATE(CCLabelAtlas, initWithString(text, file, width, height, first));
    }
    static CCLabelAtlas *create(const char *text, const char *list) {
        HEDGEROW_CREATE(CCLabelAtlas, initWithString(text, list));
    }
    bool initWithString(const char *text, const char *file, unsigned int width, unsigned int height,
                        unsigned int first) {
        return initWithString(text, CCTextureCache::sharedTextureCache()->addImage(file), width, height, first);
    }
    bool initWithString(const char *text, CCTexture2D *texture, unsigned int width, unsigned int height,
                        unsigned int first) {
        m_uMapStartChar = first;
        if (!initWithTexture(texture, width, height, 0)) return false;
        setString(text);
        return true;
    }
    bool initWithString(const char *text, const char *list);
    void updateAtlasValues() override;
    void setString(const char *text) override;
    const char *getString() override { return m_sString.c_str(); }

protected:
    std::string m_sString;
    unsigned int m_uMapStartChar = 0;
};

class CCTextFieldTTF;

// A method that returns true refuses what it is told of.
class CCTextFieldDelegate {
public:
    virtual bool onTextFieldAttachWithIME(CCTextFieldTTF *) { return false; }
    virtual bool onTextFieldDetachWithIME(CCTextFieldTTF *) { return false; }
    virtual bool onTextFieldInsertText(CCTextFieldTTF *, const char *, int) { return false; }
    virtual bool onTextFieldDeleteBackward(CCTextFieldTTF *, const char *, int) { return false; }
    virtual bool onDraw(CCTextFieldTTF *) { return false; }
};

class CCTextFieldTTF : public CCLabelTTF, public CCIMEDelegate {
public:
    static CCTextFieldTTF *textFieldWithPlaceHolder(const char *hint, const CCSize &box, CCTextAlignment alignment,
                                                    const char *font, float size) {
        HEDGEROW_CREATE(CCTextFieldTTF, initWithPlaceHolder(hint, box, alignment, font, size));
    }
    static CCTextFieldTTF *textFieldWithPlaceHolder(const char *hint, const char *font, float size) {
        HEDGEROW_CREATE(CCTextFieldTTF, initWithPlaceHolder(hint, font, size));
    }
    bool initWithPlaceHolder(const char *hint, const CCSize &box, CCTextAlignment alignment, const char *font,
                             float size) {
        m_hint = hint ? hint : "";
        return initWithString("", font, size, box, alignment);
    }
    bool initWithPlaceHolder(const char *hint, const char *font, float size) {
        return initWithPlaceHolder(hint, CCSizeZero, kCCTextAlignmentLeft, font, size);
    }
    bool attachWithIME() override;
    bool detachWithIME() override;
    void setString(const char *text) override;
    const char *getString() override { return m_typed.c_str(); }
    virtual void setPlaceHolder(const char *hint) {
        m_hint = hint ? hint : "";
        setString(getString());
    }
    virtual const char *getPlaceHolder() { return m_hint.c_str(); }
    virtual void setSecureTextEntry(bool hides) {
        m_bSecureTextEntry = hides;
        setString(getString());
    }
    virtual bool isSecureTextEntry() { return m_bSecureTextEntry; }
    void draw() override;
    HEDGEROW_FIELD(CCTextFieldDelegate *, m_pDelegate, Delegate, nullptr)
    HEDGEROW_GETTER(int, m_nCharCount, CharCount, 0)
    HEDGEROW_VALUE(ccColor3B, m_ColorSpaceHolder, ColorSpaceHolder, 127, 127, 127)

protected:
    bool needsDrawCalled() override { return true; }
    bool canAttachWithIME() override { return !m_pDelegate || !m_pDelegate->onTextFieldAttachWithIME(this); }
    bool canDetachWithIME() override { return !m_pDelegate || !m_pDelegate->onTextFieldDetachWithIME(this); }
    void insertText(const char *text, int length) override;
    void deleteBackward() override;
    const char *getContentText() override { return getString(); }

    std::string m_typed, m_hint;
    bool m_bSecureTextEntry = false;
};

} // namespace cocos2d

#endif
