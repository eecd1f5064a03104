// The resource manager and string tables, over the engine's reading of their files.
#include "core.h"

#include <hgeresource.h>

hgeStringTable::hgeStringTable(const char *name) {
    char **list = noting_failure(hge_resource_loadstrings(engine(), file_name(name).c_str()));
    for (char **pair = list; pair && *pair; pair += 2) strings[pair[0]] = pair[1];
    hge_resource_free(list);
}

char *hgeStringTable::GetString(const char *name) {
    auto found = strings.find(name ? name : "");
    return found == strings.end() ? nullptr : found->second.data();
}

namespace {

struct Entry : ResDesc {
    uint32_t type;
    std::string file, texture, sprite;
    hge_entry_values values;

    Entry(const hge_script_entry &read)
        : type(read.entry_type), file(read.filename), texture(read.texture), sprite(read.sprite), values(read.values) {
        resgroup = values.resgroup;
    }

    uintptr_t dressed(hgeSprite *made) const {
        made->SetHotSpot(values.hotspot[0], values.hotspot[1]);
        made->SetFlip(values.flip[0], values.flip[1]);
        made->SetColor(values.color);
        made->SetZ(values.zorder);
        made->SetBlendMode(values.blendmode);
        return uintptr_t(made);
    }

    uintptr_t load(hgeResourceManager *manager) const {
        HTEXTURE picture = texture.empty() ? 0 : manager->GetTexture(texture.c_str(), resgroup);
        auto [x, y, width, height] = values.rect;
        switch (type) {
        case HGE_ENTRY_RESOURCE: return uintptr_t(hge->Resource_Load(file.c_str()));
        case HGE_ENTRY_TEXTURE: return hge->Texture_Load(file.c_str(), 0, values.mipmap);
        case HGE_ENTRY_SOUND: return hge->Effect_Load(file.c_str());
        case HGE_ENTRY_STREAM: return hge->Stream_Load(file.c_str());
        case HGE_ENTRY_TARGET: return hge->Target_Create(values.size[0], values.size[1], values.zbuffer);
        case HGE_ENTRY_SPRITE: return dressed(new hgeSprite(picture, x, y, width, height));
        case HGE_ENTRY_STRING_TABLE: return uintptr_t(new hgeStringTable(file.c_str()));
        case HGE_ENTRY_PARTICLE:
            return uintptr_t(new hgeParticleSystem(file.c_str(), manager->GetSprite(sprite.c_str())));
        case HGE_ENTRY_MUSIC: {
            HMUSIC music = hge->Music_Load(file.c_str());
            hge->Music_SetAmplification(music, values.amplify);
            return music;
        }
        case HGE_ENTRY_ANIMATION: {
            auto *made = new hgeAnimation(picture, values.frames, values.fps, x, y, width, height);
            made->SetMode(values.mode);
            return dressed(made);
        }
        case HGE_ENTRY_FONT: {
            auto *made = new hgeFont(file.c_str(), values.mipmap);
            made->SetColor(values.color);
            made->SetZ(values.zorder);
            made->SetBlendMode(values.blendmode);
            made->SetScale(values.scale);
            made->SetProportion(values.proportion);
            made->SetRotation(values.rotation);
            made->SetTracking(values.tracking);
            made->SetSpacing(values.spacing);
            return uintptr_t(made);
        }
        default: {
            auto *made = new hgeDistortionMesh(values.mesh[0], values.mesh[1]);
            made->SetTexture(picture);
            made->SetTextureRect(x, y, width, height);
            made->SetBlendMode(values.blendmode);
            made->Clear(values.color, values.zorder);
            return uintptr_t(made);
        }
        }
    }

    uintptr_t Get(hgeResourceManager *manager) override { return handle ? handle : handle = load(manager); }

    void Free() override {
        uintptr_t held = std::exchange(handle, 0);
        switch (type) {
        case HGE_ENTRY_RESOURCE: return hge->Resource_Free(reinterpret_cast<void *>(held));
        case HGE_ENTRY_TEXTURE:
        case HGE_ENTRY_TARGET: return hge->Target_Free(DWORD(held));
        case HGE_ENTRY_SPRITE:
        case HGE_ENTRY_ANIMATION: return delete reinterpret_cast<hgeSprite *>(held);
        case HGE_ENTRY_FONT: return delete reinterpret_cast<hgeFont *>(held);
        case HGE_ENTRY_PARTICLE: return delete reinterpret_cast<hgeParticleSystem *>(held);
        case HGE_ENTRY_DISTORTION: return delete reinterpret_cast<hgeDistortionMesh *>(held);
        case HGE_ENTRY_STRING_TABLE: return delete reinterpret_cast<hgeStringTable *>(held);
        default: return hge->Effect_Free(DWORD(held));
        }
    }
};

} // namespace

hgeResourceManager::hgeResourceManager(const char *script) : res() { ChangeScript(script); }

ResDesc *hgeResourceManager::add(int type, const char *name, ResDesc *entry) {
    strcpy_s(entry->name, name);
    entry->next = res[type];
    return res[type] = byName[type][name] = entry;
}

void hgeResourceManager::ChangeScript(const char *script) {
    Purge();
    for (int type = 0; type < RESTYPES; byName[type++].clear()) {
        while (res[type]) delete std::exchange(res[type], res[type]->next);
    }
    size_t count = 0;
    hge_script_entry *read =
        script ? noting_failure(hge_resource_loadscript(engine(), file_name(script).c_str(), &count)) : nullptr;
    auto may_name = [=](const char *name) {
        return !*name ||
               noting_failure(hge_resource_checkname(engine(), file_name(script).c_str(), file_name(name).c_str()));
    };
    for (const hge_script_entry *entry = read; entry != read + count; entry++) {
        if (may_name(entry->filename) && may_name(entry->texture))
            add(entry->entry_type, entry->name, new Entry(*entry));
    }
    hge_resource_free(read);
}

bool hgeResourceManager::Precache(int group) {
    bool has_all = true;
    for (ResDesc *entry : res) {
        for (; entry; entry = entry->next) has_all &= (group && group != entry->resgroup) || entry->Get(this);
    }
    return has_all;
}

void hgeResourceManager::Purge(int group) {
    for (ResDesc *entry : res) {
        for (; entry; entry = entry->next) {
            if (!group || group == entry->resgroup) entry->Free();
        }
    }
}

// With a group, an unknown name is a file.
uintptr_t hgeResourceManager::get(int type, const char *name, const int *group) {
    if (!name) return 0;
    if (auto found = byName[type].find(name); found != byName[type].end()) return found->second->Get(this);
    if (!group) return 0;
    hge_script_entry file = {uint32_t(type), name, name, "", "", {}};
    file.values.resgroup = *group;
    file.values.amplify = 50;
    auto entry = std::make_unique<Entry>(file);
    return entry->Get(this) ? add(type, name, entry.release())->handle : 0;
}

void *hgeResourceManager::GetResource(const char *name, int group) {
    return (void *)get(HGE_ENTRY_RESOURCE, name, &group);
}

HTEXTURE hgeResourceManager::GetTexture(const char *name, int group) {
    return DWORD(get(HGE_ENTRY_TEXTURE, name, &group));
}

HEFFECT hgeResourceManager::GetEffect(const char *name, int group) { return DWORD(get(HGE_ENTRY_SOUND, name, &group)); }
HMUSIC hgeResourceManager::GetMusic(const char *name, int group) { return DWORD(get(HGE_ENTRY_MUSIC, name, &group)); }

HSTREAM hgeResourceManager::GetStream(const char *name, int group) {
    return DWORD(get(HGE_ENTRY_STREAM, name, &group));
}

hgeStringTable *hgeResourceManager::GetStringTable(const char *name, int group) {
    return (hgeStringTable *)get(HGE_ENTRY_STRING_TABLE, name, &group);
}

HTARGET hgeResourceManager::GetTarget(const char *name) { return DWORD(get(HGE_ENTRY_TARGET, name, nullptr)); }
hgeSprite *hgeResourceManager::GetSprite(const char *name) { return (hgeSprite *)get(HGE_ENTRY_SPRITE, name, nullptr); }

hgeAnimation *hgeResourceManager::GetAnimation(const char *name) {
    return (hgeAnimation *)get(HGE_ENTRY_ANIMATION, name, nullptr);
}

hgeFont *hgeResourceManager::GetFont(const char *name) { return (hgeFont *)get(HGE_ENTRY_FONT, name, nullptr); }

hgeParticleSystem *hgeResourceManager::GetParticleSystem(const char *name) {
    return (hgeParticleSystem *)get(HGE_ENTRY_PARTICLE, name, nullptr);
}

hgeDistortionMesh *hgeResourceManager::GetDistortionMesh(const char *name) {
    return (hgeDistortionMesh *)get(HGE_ENTRY_DISTORTION, name, nullptr);
}
