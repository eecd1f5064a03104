// Tiled's maps, which the engine reads, and maps whose tiles are the pixels of an image.
#ifndef HEDGEROW_COCOS2D_TILE_MAPS_H
#define HEDGEROW_COCOS2D_TILE_MAPS_H

#include "labels.h"

namespace cocos2d {

enum { CCTMXOrientationOrtho, CCTMXOrientationHex, CCTMXOrientationIso };
enum ccTMXTileFlags : unsigned int {
    kCCTMXTileHorizontalFlag = 0x80000000,
    kCCTMXTileVerticalFlag = 0x40000000,
    kCCTMXTileDiagonalFlag = 0x20000000,
    kCCFlipedAll = 0xE0000000,
    kCCFlippedMask = ~kCCFlipedAll
};

#define HEDGEROW_PROPERTIES                                                                          \
    HEDGEROW_HELD(CCDictionary *, m_pProperties, Properties)                                         \
    CCString *propertyNamed(const char *name) {                                                      \
        return m_pProperties ? static_cast<CCString *>(m_pProperties->objectForKey(name)) : nullptr; \
    }

class CCTMXTilesetInfo : public CCObject {
public:
    CCRect rectForGID(unsigned int gid);

    unsigned int m_uFirstGid = 1;
    CCSize m_tTileSize, m_tImageSize;
    uint64_t m_map = 0;
};

// Its objects are dictionaries of strings.
class CCTMXObjectGroup : public CCObject {
public:
    ~CCTMXObjectGroup() { detail::drop(m_pProperties, m_pObjects); }
    const char *getGroupName() { return m_sGroupName.c_str(); }
    void setGroupName(const char *name) { m_sGroupName = name; }
    CCDictionary *objectNamed(const char *name);
    HEDGEROW_PROPERTIES
    HEDGEROW_VALUE(CCPoint, m_tPositionOffset, PositionOffset, )
    HEDGEROW_HELD(CCArray *, m_pObjects, Objects)

protected:
    std::string m_sGroupName;
};

// Only the tiles that can be seen are drawn, and a tile is a sprite only once tileAt has asked for it.
class CCTMXLayer : public CCSpriteBatchNode {
public:
    ~CCTMXLayer();
    const char *getLayerName() { return m_sLayerName.c_str(); }
    void setLayerName(const char *name) { m_sLayerName = name; }
    unsigned int *getTiles() { return m_tiles.data(); }
    // The tiles stay, so that it can still be changed.
    void releaseMap() {}
    CCSprite *tileAt(PointIn cell);
    unsigned int tileGIDAt(PointIn cell, ccTMXTileFlags *flags = nullptr);
    void setTileGID(unsigned int gid, PointIn cell, ccTMXTileFlags flags = ccTMXTileFlags(0));
    void removeTileAt(PointIn cell) { setTileGID(0, cell); }
    CCPoint positionAt(PointIn cell);
    void removeChild(CCNode *child, bool cleans) override;
    void removeAllChildrenWithCleanup(bool cleans) override;
    void visit() override;
    using CCNode::removeChild;
    HEDGEROW_PROPERTIES
    HEDGEROW_VALUE(CCSize, m_tLayerSize, LayerSize, )
    HEDGEROW_VALUE(CCSize, m_tMapTileSize, MapTileSize, )
    HEDGEROW_HELD(CCTMXTilesetInfo *, m_pTileSet, TileSet)
    HEDGEROW_FIELD(unsigned int, m_uLayerOrientation, LayerOrientation, CCTMXOrientationOrtho)

private:
    struct Picture {
        CCTexture2D *texture;
        CCRect region;
    };
    bool initWithEngineLayer(uint64_t map, uint64_t layer);
    const Picture &pictureOf(unsigned int gid);
    int indexOf(PointIn cell);
    float vertexZAt(PointIn cell);
    void dress(CCSprite *sprite, PointIn cell);
    void passTile(int index);
    CCAffineTransform fromEngine();
    void drawInEngine();
    void drawAmongChildren(const CCAffineTransform *toCanvas);

    std::string m_sLayerName;
    std::vector<unsigned int> m_tiles;
    std::unordered_map<unsigned int, Picture> m_pictures;
    std::unordered_map<int, CCSprite *> m_sprites;
    CCArray m_textures;
    uint64_t m_map = 0, m_layer = 0;
    GLubyte m_cOpacity = 255;
    bool m_bUseAutomaticVertexZ = false;
    int m_nVertexZvalue = 0;
    friend class CCTMXTiledMap;
};

class CCTMXTiledMap : public CCNode {
public:
    ~CCTMXTiledMap();
    static CCTMXTiledMap *create(const char *file) { HEDGEROW_CREATE(CCTMXTiledMap, initWithTMXFile(file)); }
    static CCTMXTiledMap *createWithXML(const char *text, const char *folder) {
        HEDGEROW_CREATE(CCTMXTiledMap, initWithXML(text, folder));
    }
    bool initWithTMXFile(const char *file);
    bool initWithXML(const char *text, const char *folder);
    CCTMXLayer *layerNamed(const char *name);
    CCTMXObjectGroup *objectGroupNamed(const char *name);
    // NULL for a tile that has none.
    CCDictionary *propertiesForGID(int gid);
    HEDGEROW_PROPERTIES
    HEDGEROW_VALUE(CCSize, m_tMapSize, MapSize, )
    HEDGEROW_VALUE(CCSize, m_tTileSize, TileSize, )
    HEDGEROW_FIELD(int, m_nMapOrientation, MapOrientation, CCTMXOrientationOrtho)
    HEDGEROW_HELD(CCArray *, m_pObjectGroups, ObjectGroups)

private:
    bool build(uint64_t map);
    void addLayersOf(uint64_t parent);
    uint64_t m_map = 0;
    CCDictionary m_tileProperties;
};

// The red of each pixel of the map is a tile's number, and 0 is none.
class CCTileMapAtlas : public CCAtlasNode {
public:
    static CCTileMapAtlas *create(const char *tiles, const char *map, int width, int height) {
        HEDGEROW_CREATE(CCTileMapAtlas, initWithTileFile(tiles, map, width, height));
    }
    bool initWithTileFile(const char *tiles, const char *map, int width, int height);
    ccColor3B tileAt(PointIn cell) { return m_cells.at(size_t(cell.y) * m_columns + size_t(cell.x)); }
    void setTile(const ccColor3B &tile, PointIn cell) {
        m_cells.at(size_t(cell.y) * m_columns + size_t(cell.x)) = tile;
        updateAtlasValues();
    }
    void releaseMap() { m_cells = {}; }
    void updateAtlasValues() override;

private:
    std::vector<ccColor3B> m_cells;
    size_t m_columns = 1;
};

} // namespace cocos2d

#endif
