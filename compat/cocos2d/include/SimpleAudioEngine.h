#ifndef HEDGEROW_SIMPLE_AUDIO_ENGINE_H
#define HEDGEROW_SIMPLE_AUDIO_ENGINE_H

namespace CocosDenshion {

// A file that cannot be played is logged once, and is silent.
class SimpleAudioEngine {
public:
    static SimpleAudioEngine *sharedEngine();
    // Stops and unloads everything.
    static void end();

    void preloadBackgroundMusic(const char *file);
    void playBackgroundMusic(const char *file, bool loops = false);
    void stopBackgroundMusic(bool unloads = false);
    void pauseBackgroundMusic();
    void resumeBackgroundMusic();
    void rewindBackgroundMusic();
    bool willPlayBackgroundMusic() { return true; }
    bool isBackgroundMusicPlaying();
    float getBackgroundMusicVolume();
    float getEffectsVolume();
    void setBackgroundMusicVolume(float volume);
    void setEffectsVolume(float volume);

    unsigned int playEffect(const char *file, bool loops = false);
    void pauseEffect(unsigned int id);
    void resumeEffect(unsigned int id);
    void stopEffect(unsigned int id);
    void pauseAllEffects();
    void resumeAllEffects();
    void stopAllEffects();
    void preloadEffect(const char *file);
    void unloadEffect(const char *file);
};

} // namespace CocosDenshion

#endif
