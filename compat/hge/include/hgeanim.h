#ifndef HGEANIM_H
#define HGEANIM_H

#include "hgesprite.h"

const int HGEANIM_FWD = 0;
const int HGEANIM_REV = 1;
const int HGEANIM_NOPINGPONG = 0;
const int HGEANIM_PINGPONG = 2;
const int HGEANIM_NOLOOP = 0;
const int HGEANIM_LOOP = 4;

class hgeAnimation : public hgeSprite {
public:
    hgeAnimation(HTEXTURE texture, int frames, float fps, float x, float y, float w, float h);
    ~hgeAnimation();

    void Play() {
        bPlaying = true;
        fSinceLastFrame = -1;
        SetMode(Mode);
    }
    void Stop() { bPlaying = false; }
    void Resume() { bPlaying = true; }
    void Update(float seconds);
    bool IsPlaying() const { return bPlaying; }

    void SetTexture(HTEXTURE texture) {
        hgeSprite::SetTexture(texture);
        orig_width = hge->Texture_GetWidth(texture, true);
    }
    void SetTextureRect(float x, float y, float w, float h) {
        hgeSprite::SetTextureRect(x, y, w, h);
        SetFrame(nCurFrame);
    }
    void SetMode(int mode) {
        Mode = mode;
        nDelta = mode & HGEANIM_REV ? -1 : 1;
        SetFrame(nDelta < 0 ? nFrames - 1 : 0);
    }
    void SetSpeed(float fps) { fSpeed = 1 / fps; }
    void SetFrame(int frame);
    void SetFrames(int frames) { nFrames = frames; }

    int GetMode() const { return Mode; }
    float GetSpeed() const { return 1 / fSpeed; }
    int GetFrame() const { return nCurFrame; }
    int GetFrames() const { return nFrames; }

private:
    int orig_width, Mode, nDelta, nFrames, nCurFrame;
    bool bPlaying;
    // The seconds of a frame, and those since it began, or -1 before the first update.
    float fSpeed, fSinceLastFrame;
};

#endif
