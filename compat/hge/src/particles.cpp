// The engine simulates a system, and it is drawn here with the game's sprite.
#include "core.h"

#include <hgeparticle.h>

static const float STOPPED = -2, ENDLESS = -1;
static_assert(sizeof(hgeParticleSystemInfo) == 128);

// An address that does not fit is kept in a list, and the slot has this bit and its place there.
static const DWORD LISTED = 1u << 31;

static std::vector<hgeSprite *> &listed() {
    static auto *sprites = new std::vector<hgeSprite *>;
    return *sprites;
}

hgeSpriteSlot::hgeSpriteSlot(hgeSprite *sprite) : number(DWORD(uintptr_t(sprite))) {
    static auto *places = new std::unordered_map<hgeSprite *, DWORD>;
    if (uintptr_t(sprite) < LISTED) return;
    auto [place, is_new] = places->try_emplace(sprite, DWORD(listed().size()));
    if (is_new) listed().push_back(sprite);
    number = LISTED + place->second;
}

hgeSpriteSlot::operator hgeSprite *() const {
    return number < LISTED                     ? reinterpret_cast<hgeSprite *>(uintptr_t(number))
           : number - LISTED < listed().size() ? listed()[number - LISTED]
                                               : nullptr;
}

static void draw_chances(hge_engine *, float *values, size_t count, void *) {
    std::generate_n(values, count, [] { return api.Random_Float(0, 1); });
}

// Good until the next call.
static const std::vector<hge_sprite_item> &living(hge_node node) {
    static auto *items = new std::vector<hge_sprite_item>;
    items->resize(hge_particles_get_count(engine(), node));
    hge_particles_read(engine(), node, items->data(), items->size());
    return *items;
}

hgeParticleSystem::hgeParticleSystem(const hgeParticleSystemInfo *settings)
    : info(settings ? *settings : hgeParticleSystemInfo()) {
    hge_particle_settings none = {};
    none.size = sizeof none;
    node = hge_particles_create(engine(), &none, 0);
    hge_particles_set_random(engine(), node, draw_chances, nullptr, nullptr);
    Stop();
}

hgeParticleSystem::hgeParticleSystem(const char *name, hgeSprite *sprite)
    : hgeParticleSystem(static_cast<hgeParticleSystemInfo *>(nullptr)) {
    DWORD size;
    char *bytes = static_cast<char *>(hge->Resource_Load(name, &size));
    if (size >= sizeof info) memcpy(static_cast<void *>(&info), bytes, sizeof info);
    else if (bytes)
        hge_log_write(engine(), HGE_LOG_ERROR, ('"' + to_utf8(name) + "\" is too short for a particle file").c_str());
    hge->Resource_Free(bytes);
    info.sprite = sprite;
}

hgeParticleSystem::hgeParticleSystem(const hgeParticleSystem &other) : hgeParticleSystem(&other.info) { *this = other; }

hgeParticleSystem &hgeParticleSystem::operator=(const hgeParticleSystem &other) {
    info = other.info;
    own = other.own;
    hge_particles_copy(engine(), node, other.node);
    MoveTo(own.place.x, own.place.y);
    return *this;
}

hgeParticleSystem::~hgeParticleSystem() { hge_release(engine(), node); }

// A game may change `info` at any time. The emitter's age is kept here, so to the engine it is endless.
void hgeParticleSystem::configure() {
    hgeParticleSystemInfo endless = info;
    endless.fLifetime = ENDLESS;
    if (std::exchange(own.isConfigured, true) && !memcmp(&endless, &own.given, sizeof endless)) return;
    hge_particles_set_psi(engine(), node, &(own.given = endless));
}

void hgeParticleSystem::Fire() {
    if (std::exchange(own.age, info.fLifetime == ENDLESS ? ENDLESS : 0) == STOPPED) hge_particles_start(engine(), node);
}

void hgeParticleSystem::Stop(bool killsParticles) {
    own.age = STOPPED;
    hge_particles_stop(engine(), node, killsParticles);
}

void hgeParticleSystem::Update(float seconds) {
    if (own.age >= 0 && (own.age += seconds) >= info.fLifetime) Stop();
    configure();
    hge_particles_step(engine(), node, std::max(seconds, 0.0f));
}

void hgeParticleSystem::MoveTo(float x, float y, bool movesParticles) {
    if (movesParticles) own.carried += hgeVector(x, y) - own.place;
    own.place = {x, y};
    hge_node_set_position(engine(), node, x - own.carried.x, y - own.carried.y);
}

int hgeParticleSystem::GetParticlesAlive() const { return int(hge_particles_get_count(engine(), node)); }

hgeRect *hgeParticleSystem::GetBoundingBox(hgeRect *box) const {
    *box = hgeRect();
    if (!own.tracksBox) return box;
    for (const hge_sprite_item &item : living(node))
        box->Encapsulate((item.x + own.carried.x) * own.scale, (item.y + own.carried.y) * own.scale);
    return box;
}

void hgeParticleSystem::Render() {
    hgeSprite *sprite = info.sprite;
    if (!sprite) return;
    DWORD usual = sprite->GetColor();
    for (const hge_sprite_item &item : living(node)) {
        hgeVector at = (hgeVector(item.x, item.y) + own.carried) * own.scale + own.shift;
        sprite->SetColor(info.colColorStart.r < 0 ? SETA(usual, GETA(item.color)) : item.color);
        sprite->RenderEx(at.x, at.y, item.angle, item.scale_x * own.scale);
    }
    sprite->SetColor(usual);
}

hgeParticleSystem *hgeParticleManager::SpawnPS(const hgeParticleSystemInfo *settings, float x, float y) {
    if (systems.size() == MAX_PSYSTEMS) return nullptr;
    hgeParticleSystem *system = systems.emplace_back(new hgeParticleSystem(settings));
    system->FireAt(x, y);
    system->Transpose(shift.x, shift.y);
    return system;
}

void hgeParticleManager::Update(float seconds) {
    for (size_t at = 0; at < systems.size();) {
        systems[at]->Update(seconds);
        if (systems[at]->GetAge() == STOPPED && !systems[at]->GetParticlesAlive()) KillPS(systems[at]);
        else at++;
    }
}

void hgeParticleManager::Render() {
    for (hgeParticleSystem *system : systems) system->Render();
}

void hgeParticleManager::Transpose(float x, float y) {
    for (hgeParticleSystem *system : systems) system->Transpose(x, y);
    shift = {x, y};
}

void hgeParticleManager::KillPS(hgeParticleSystem *system) {
    auto found = std::find(systems.begin(), systems.end(), system);
    if (found != systems.end()) {
        *found = systems.back();
        systems.pop_back();
        delete system;
    }
}
