#include "internal.h"

#include <SimpleAudioEngine.h>

namespace CocosDenshion {

enum { EFFECTS = HGE_GROUP_EFFECTS, MUSIC = HGE_GROUP_MUSIC };

static struct State {
    // A file that has failed stays here as 0.
    std::map<std::string, hge_sound> sounds[2];
    std::map<unsigned int, hge_channel> effects;
    unsigned int played = 0;
    hge_sound tune = 0;
    hge_channel music = 0;
    bool loops = false;
} &state = *new State;

static hge_sound soundOf(const char *file, bool isMusic) {
    auto [known, isNew] = state.sounds[isMusic].try_emplace(pathOf(file));
    return isNew ? known->second = (isMusic ? hge_sound_load_stream : hge_sound_load)(engine(), known->first.c_str())
                 : known->second;
}

static bool isAlive(hge_channel channel) {
    return hge_channel_is_playing(engine(), channel) || hge_channel_is_paused(engine(), channel);
}

static void setPaused(hge_channel channel, bool paused) {
    if (isAlive(channel)) hge_channel_set_paused(engine(), channel, paused);
}

static hge_channel effectOf(unsigned int id) { return state.effects.count(id) ? state.effects[id] : 0; }

static hge_channel play(hge_sound sound, uint32_t group, bool loops) {
    hge_play_options options = sized<hge_play_options>();
    options.group = group;
    options.looping = loops;
    return sound ? hge_sound_play(engine(), sound, &options) : 0;
}

static void unloadAll(std::map<std::string, hge_sound> &sounds) {
    for (auto &[name, sound] : std::exchange(sounds, {})) {
        if (sound) hge_release(engine(), sound);
    }
}

SimpleAudioEngine *SimpleAudioEngine::sharedEngine() {
    static SimpleAudioEngine shared;
    return &shared;
}

void SimpleAudioEngine::end() {
    sharedEngine()->stopBackgroundMusic(true);
    sharedEngine()->stopAllEffects();
    unloadAll(state.sounds[false]);
}

void SimpleAudioEngine::preloadBackgroundMusic(const char *file) { soundOf(file, true); }

void SimpleAudioEngine::playBackgroundMusic(const char *file, bool loops) {
    state.tune = soundOf(file, true);
    state.loops = loops;
    rewindBackgroundMusic();
}

void SimpleAudioEngine::rewindBackgroundMusic() {
    stopBackgroundMusic();
    state.music = play(state.tune, MUSIC, state.loops);
}

void SimpleAudioEngine::pauseBackgroundMusic() { setPaused(state.music, true); }
void SimpleAudioEngine::resumeBackgroundMusic() { setPaused(state.music, false); }
bool SimpleAudioEngine::isBackgroundMusicPlaying() { return hge_channel_is_playing(engine(), state.music); }

void SimpleAudioEngine::stopBackgroundMusic(bool unloads) {
    hge_channel_stop(engine(), std::exchange(state.music, 0), 0);
    if (unloads) {
        state.tune = 0;
        unloadAll(state.sounds[true]);
    }
}

float SimpleAudioEngine::getBackgroundMusicVolume() { return hge_group_get_volume(engine(), MUSIC); }
float SimpleAudioEngine::getEffectsVolume() { return hge_group_get_volume(engine(), EFFECTS); }

void SimpleAudioEngine::setBackgroundMusicVolume(float volume) {
    hge_group_set_volume(engine(), MUSIC, clampf(volume, 0, 1), 0);
}

void SimpleAudioEngine::setEffectsVolume(float volume) {
    hge_group_set_volume(engine(), EFFECTS, clampf(volume, 0, 1), 0);
}

unsigned int SimpleAudioEngine::playEffect(const char *file, bool loops) {
    for (auto each = state.effects.begin(); each != state.effects.end();)
        each = isAlive(each->second) ? std::next(each) : state.effects.erase(each);
    hge_channel channel = play(soundOf(file, false), EFFECTS, loops);
    return channel ? (state.effects[++state.played] = channel, state.played) : 0;
}

void SimpleAudioEngine::pauseEffect(unsigned int id) { setPaused(effectOf(id), true); }
void SimpleAudioEngine::resumeEffect(unsigned int id) { setPaused(effectOf(id), false); }
void SimpleAudioEngine::stopEffect(unsigned int id) { hge_channel_stop(engine(), effectOf(id), 0); }
void SimpleAudioEngine::pauseAllEffects() { hge_group_set_paused(engine(), EFFECTS, true); }
void SimpleAudioEngine::resumeAllEffects() { hge_group_set_paused(engine(), EFFECTS, false); }
void SimpleAudioEngine::stopAllEffects() { hge_group_stop(engine(), EFFECTS, 0); }
void SimpleAudioEngine::preloadEffect(const char *file) { soundOf(file, false); }

void SimpleAudioEngine::unloadEffect(const char *file) {
    if (auto entry = state.sounds[false].extract(pathOf(file)); entry && entry.mapped()) {
        hge_sound_stop(engine(), entry.mapped());
        hge_release(engine(), entry.mapped());
    }
}

} // namespace CocosDenshion
