#ifndef HEDGEROW_SIMPLE_AUDIO_ENGINE_H
#define HEDGEROW_SIMPLE_AUDIO_ENGINE_H

namespace CocosDenshion {

// A file that cannot be played is logged once, and is silent.
class SimpleAudioEngine {
public:
    static SimpleAudioEngine *sharedEngine();
    // Stops and unloads everything.
    static void end();

    void preloadBackgroundMusic(const char *file), playBackgroundMusic(const char *file, bool loops = false);
    void stopBackgroundMusic(bool unloads = false), pauseBackgroundMusic(), resumeBackgroundMusic(),
        rewindBackgroundMusic();
    bool willPlayBackgroundMusic() { return true; }
    bool isBackgroundMusicPlaying();
    float getBackgroundMusicVolume(), getEffectsVolume();
    void setBackgroundMusicVolume(float volume), setEffectsVolume(float volume);

    unsigned int playEffect(const char *file, bool loops = false);
    void pauseEffect(unsigned int id), resumeEffect(unsigned int id), stopEffect(unsigned int id);
    void pauseAllEffects(), resumeAllEffects(), stopAllEffects();
    void preloadEffect(const char *file), unloadEffect(const char *file);
};

} // namespace CocosDenshion

#endif
