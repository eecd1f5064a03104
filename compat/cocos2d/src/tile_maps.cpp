// Maps, layers and objects, made from those that the engine has read.
#include "internal.h"

namespace cocos2d {

static hge_map_info infoOf(hge_node node) {
    hge_map_info info = sized<hge_map_info>();
    hge_tilemap_get_info(engine(), node, &info);
    return info;
}

static int orientationOf(const hge_map_info &info) {
    return info.orientation == HGE_MAP_ORTHOGONAL  ? CCTMXOrientationOrtho
           : info.orientation == HGE_MAP_ISOMETRIC ? CCTMXOrientationIso
                                                   : CCTMXOrientationHex;
}

static std::string nameOf(hge_node node) {
    return hedgerow::text_of([=](char *to, size_t room) { return hge_node_get_name(engine(), node, to, room); });
}

static CCDictionary *propertiesOf(hge_node node, uint32_t owner, uint32_t which,
                                  CCDictionary *all = CCDictionary::create()) {
    for (uint32_t index = 0; const char *given = hge_tilemap_get_property_name(engine(), node, owner, which, index);
         index++) {
        std::string name = given;
        all->setObject(CCString::create(hge_tilemap_get_property(engine(), node, owner, which, name.c_str())), name);
    }
    return all;
}

CCRect CCTMXTilesetInfo::rectForGID(unsigned int gid) {
    hge_rect region = {};
    hge_tilemap_get_tile_picture(engine(), m_map, gid & kCCFlippedMask, &region);
    return CCRect(region.x, region.y, region.width, region.height);
}

CCDictionary *CCTMXObjectGroup::objectNamed(const char *name) {
    for (CCDictionary *object : Snapshot<CCDictionary>(m_pObjects))
        if (object->valueForKey("name")->m_sString == name) return object;
    return nullptr;
}

static CCDictionary *objectOf(hge_node layer, uint32_t index, float mapHeight) {
    hge_map_object object = sized<hge_map_object>();
    CCDictionary *made = CCDictionary::create();
    auto put = [](CCDictionary *into, const char *key, double value) {
        into->setObject(CCString::create(std::to_string(int64_t(value))), key);
    };
    hge_tilemap_get_object(engine(), layer, index, &object);
    auto [x, y, width, height] = object.in_file;
    made->setObject(CCString::create(object.name), "name");
    made->setObject(CCString::create(object.class_name), "type");
    put(made, "width", width);
    put(made, "height", height);
    if (object.tile) put(made, "gid", object.tile);
    // A tile's y is its bottom edge already.
    put(made, "x", x);
    put(made, "y", mapHeight - truncf(y) - (object.tile ? 0 : truncf(height)));
    if (object.shape == HGE_OBJECT_POLYGON || object.shape == HGE_OBJECT_POLYLINE) {
        std::vector<CCPoint> points(hge_tilemap_get_object_points(engine(), layer, index, nullptr, 0));
        CCArray *list = CCArray::create();
        hge_tilemap_get_object_points(engine(), layer, index, reinterpret_cast<float *>(points.data()), points.size());
        made->setObject(list, "points");
        for (PointIn point : points) {
            CCDictionary *entry = CCDictionary::create();
            put(entry, "x", point.x - x);
            put(entry, "y", point.y - y);
            list->addObject(entry);
        }
    }
    return propertiesOf(layer, HGE_OF_OBJECT, index, made);
}

CCTMXLayer::~CCTMXLayer() {
    drop(m_pProperties, m_pTileSet);
    hge_release(engine(), m_layer);
    hge_release(engine(), m_map);
}

bool CCTMXLayer::initWithEngineLayer(uint64_t map, uint64_t layer) {
    hge_map_info info = infoOf(layer);
    hge_retain(engine(), m_map = map);
    hge_retain(engine(), m_layer = layer);
    setProperties(propertiesOf(layer, HGE_OF_NODE, 0));
    setTileSet(pooled(new CCTMXTilesetInfo));
    m_sLayerName = nameOf(layer);
    m_cOpacity = GLubyte(255 * hge_node_get_opacity(engine(), layer));
    m_uLayerOrientation = orientationOf(info);
    m_tLayerSize = CCSizeMake(info.columns, info.rows);
    m_tMapTileSize = {info.cell_width, info.cell_height};
    for (uint32_t row = 0; row < info.rows; row++) {
        for (uint32_t column = 0; column < info.columns; column++)
            m_tiles.push_back(hge_tilemap_get_tile(engine(), layer, int(column), int(row)));
    }
    // Each picture is looked at, so that its texture is not filtered.
    for (unsigned int gid : m_tiles) {
        if (gid) pictureOf(gid);
    }
    auto first = std::find_if(m_tiles.begin(), m_tiles.end(), [](unsigned int gid) { return gid; });
    const Picture &picture = pictureOf(first == m_tiles.end() ? 1 : *first);
    m_pTileSet->m_map = map;
    m_pTileSet->m_tTileSize = picture.region.size * contentScale;
    m_pTileSet->m_tImageSize = picture.texture ? picture.texture->getContentSizeInPixels() : CCSizeZero;
    const CCString *depth = m_pProperties->valueForKey("cc_vertexz");
    m_bUseAutomaticVertexZ = depth->m_sString == "automatic";
    m_nVertexZvalue = depth->intValue();
    setContentSize(ccpCompMult(m_tLayerSize, m_tMapTileSize) / contentScale);
    return initWithTexture(picture.texture, 0);
}

const CCTMXLayer::Picture &CCTMXLayer::pictureOf(unsigned int gid) {
    auto [known, isNew] = m_pictures.try_emplace(gid & kCCFlippedMask);
    if (!isNew) return known->second;
    hge_rect region = {};
    CCTexture2D *texture = wrapperOf(hge_tilemap_get_tile_picture(engine(), m_layer, known->first, &region));
    if (texture && !m_textures.containsObject(texture)) {
        m_textures.addObject(texture);
        texture->setAliasTexParameters();
    }
    return known->second = {texture, CC_RECT_PIXELS_TO_POINTS(CCRect(region.x, region.y, region.width, region.height))};
}

int CCTMXLayer::indexOf(PointIn cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < m_tLayerSize.width && cell.y < m_tLayerSize.height
               ? int(cell.y) * int(m_tLayerSize.width) + int(cell.x)
               : -1;
}

CCPoint CCTMXLayer::positionAt(PointIn cell) {
    CCPoint cells(cell.x, m_tLayerSize.height - cell.y - 1);
    if (m_uLayerOrientation == CCTMXOrientationIso)
        cells = CCPoint(m_tLayerSize.width + cell.x - cell.y - 1, 2 * m_tLayerSize.height - cell.x - cell.y - 2) / 2;
    if (m_uLayerOrientation == CCTMXOrientationHex) cells = {cell.x * 0.75f, cells.y - float(int(cell.x) % 2) / 2};
    return ccpCompMult(cells, m_tMapTileSize) / contentScale;
}

float CCTMXLayer::vertexZAt(PointIn cell) {
    if (!m_bUseAutomaticVertexZ) return float(m_nVertexZvalue);
    return cell.y - m_tLayerSize.height +
           (m_uLayerOrientation == CCTMXOrientationIso ? cell.x - m_tLayerSize.width : 0);
}

unsigned int CCTMXLayer::tileGIDAt(PointIn cell, ccTMXTileFlags *flags) {
    unsigned int gid = indexOf(cell) < 0 ? 0 : m_tiles[indexOf(cell)];
    if (flags) *flags = ccTMXTileFlags(gid & kCCFlipedAll);
    return gid & kCCFlippedMask;
}

void CCTMXLayer::dress(CCSprite *sprite, PointIn cell) {
    unsigned int gid = m_tiles[indexOf(cell)];
    bool isTurned = gid & kCCTMXTileDiagonalFlag;
    bool across = gid & kCCTMXTileHorizontalFlag;
    bool down = gid & kCCTMXTileVerticalFlag;
    const Picture &picture = pictureOf(gid);
    CCPoint anchor = isTurned ? CCPoint(0.5f, 0.5f) : CCPointZero;
    sprite->setTexture(picture.texture);
    sprite->setTextureRect(picture.region);
    sprite->setAnchorPoint(anchor);
    sprite->setVertexZ(vertexZAt(cell));
    sprite->setPosition(positionAt(cell) +
                        ccpCompMult(anchor, {picture.region.size.height, picture.region.size.width}));
    sprite->setOpacity(m_cOpacity);
    sprite->setRotation(!isTurned ? 0 : across ? 90 : 270);
    sprite->setFlipX(isTurned ? across == down : across);
    sprite->setFlipY(!isTurned && down);
}

CCSprite *CCTMXLayer::tileAt(PointIn given) {
    CCPoint cell = ccpCompOp(given, floorf);
    if (!tileGIDAt(cell)) return nullptr;
    CCSprite *&sprite = m_sprites[indexOf(cell)];
    if (!sprite) {
        sprite = CCSprite::create();
        dress(sprite, cell);
        addChild(sprite, indexOf(cell), indexOf(cell));
        passTile(indexOf(cell));
    }
    return sprite;
}

void CCTMXLayer::setTileGID(unsigned int gid, PointIn cell, ccTMXTileFlags flags) {
    int index = indexOf(cell);
    if (index < 0) return;
    m_tiles[index] = gid ? gid | flags : 0;
    passTile(index);
    if (m_sprites.count(index)) {
        if (gid) dress(m_sprites[index], ccpCompOp(cell, floorf));
        else removeChild(m_sprites[index], true);
    }
}

void CCTMXLayer::removeChild(CCNode *child, bool cleans) {
    auto entry = std::find_if(m_sprites.begin(), m_sprites.end(), [=](auto &each) { return each.second == child; });
    if (entry != m_sprites.end()) {
        m_tiles[entry->first] = 0;
        m_sprites.erase(entry);
    }
    CCNode::removeChild(child, cleans);
}

void CCTMXLayer::removeAllChildrenWithCleanup(bool cleans) {
    m_sprites.clear();
    for (size_t index = 0; index < m_tiles.size(); index++) {
        if (std::exchange(m_tiles[index], 0)) passTile(int(index));
    }
    CCNode::removeAllChildrenWithCleanup(cleans);
}

// The engine's layer has each tile that is not a sprite.
void CCTMXLayer::passTile(int index) {
    int columns = int(m_tLayerSize.width);
    unsigned int gid = m_tiles[index];
    bool isEngines = gid && !m_sprites.count(index) && pictureOf(gid).texture;
    hge_tilemap_set_tile(engine(), m_layer, index % columns, index / columns, isEngines ? gid : 0);
}

CCTMXTiledMap::~CCTMXTiledMap() {
    drop(m_pProperties, m_pObjectGroups);
    m_map &&hge_release(engine(), m_map);
}

bool CCTMXTiledMap::initWithTMXFile(const char *file) {
    return build(hge_tilemap_load(engine(), pathOf(file).c_str()));
}

bool CCTMXTiledMap::initWithXML(const char *text, const char *folder) {
    return build(
        hge_tilemap_load_text(engine(), (pathOf(folder && *folder ? folder : ".") + "/map.tmx").c_str(), text));
}

bool CCTMXTiledMap::build(uint64_t map) {
    if (!(m_map = map)) return false;
    hge_map_info info = infoOf(map);
    m_tMapSize = CCSizeMake(info.columns, info.rows);
    m_tTileSize = {info.cell_width, info.cell_height};
    m_nMapOrientation = orientationOf(info);
    setProperties(propertiesOf(map, HGE_OF_NODE, 0));
    setObjectGroups(CCArray::create());
    setContentSize(ccpCompMult(m_tMapSize, m_tTileSize) / contentScale);
    addLayersOf(map);
    return true;
}

void CCTMXTiledMap::addLayersOf(uint64_t parent) {
    for (uint32_t i = 0; i < hge_node_get_child_count(engine(), parent); i++) {
        hge_node layer = hge_node_get_child(engine(), parent, i);
        hge_map_info info = infoOf(layer);
        if (info.layer_kind == HGE_LAYER_GROUP) addLayersOf(layer);
        if (info.layer_kind == HGE_LAYER_TILES && hge_node_is_visible(engine(), layer)) {
            CCTMXLayer *made = pooled(new CCTMXLayer);
            made->initWithEngineLayer(m_map, layer);
            addChild(made, int(getChildrenCount()), int(getChildrenCount()));
        }
        if (info.layer_kind != HGE_LAYER_OBJECTS) continue;
        CCTMXObjectGroup *group = pooled(new CCTMXObjectGroup);
        group->setGroupName(nameOf(layer).c_str());
        group->setProperties(propertiesOf(layer, HGE_OF_NODE, 0));
        group->setObjects(CCArray::create());
        m_pObjectGroups->addObject(group);
        for (uint32_t index = 0; index < info.object_count; index++)
            group->getObjects()->addObject(objectOf(layer, index, m_tMapSize.height * m_tTileSize.height));
    }
}

CCTMXLayer *CCTMXTiledMap::layerNamed(const char *name) {
    for (CCNode *child : Snapshot<CCNode>(m_pChildren))
        if (auto *layer = dynamic_cast<CCTMXLayer *>(child); layer && !strcmp(layer->getLayerName(), name))
            return layer;
    return nullptr;
}

CCTMXObjectGroup *CCTMXTiledMap::objectGroupNamed(const char *name) {
    for (CCTMXObjectGroup *group : Snapshot<CCTMXObjectGroup>(m_pObjectGroups))
        if (!strcmp(group->getGroupName(), name)) return group;
    return nullptr;
}

CCDictionary *CCTMXTiledMap::propertiesForGID(int gid) {
    if (gid && !m_tileProperties.objectForKey(gid))
        m_tileProperties.setObject(propertiesOf(m_map, HGE_OF_TILE, gid), gid);
    auto *found = static_cast<CCDictionary *>(m_tileProperties.objectForKey(gid));
    return found && found->count() ? found : nullptr;
}

bool CCTileMapAtlas::initWithTileFile(const char *tiles, const char *map, int width, int height) {
    CCImage image;
    if (!image.initWithImageFile(map) || !CCAtlasNode::initWithTileFile(tiles, width, height, 0)) return false;
    m_columns = image.getWidth();
    for (int row = image.getHeight(); row-- > 0;) {
        for (const GLubyte *pixel = image.getData() + 4 * row * m_columns, *end = pixel + 4 * m_columns; pixel < end;
             pixel += 4)
            m_cells.push_back({pixel[0], pixel[1], pixel[2]});
    }
    updateAtlasValues();
    setContentSize(CCSizeMake(image.getWidth() * width, image.getHeight() * height));
    return true;
}

void CCTileMapAtlas::updateAtlasValues() {
    m_uQuadsToDraw = 0;
    for (size_t i = 0; i < m_cells.size(); i++) {
        if (m_cells[i].r)
            placeCell(m_uQuadsToDraw++, m_cells[i].r, int(i % m_columns), int(i / m_columns), contentScale);
    }
}

} // namespace cocos2d
