#ifndef HGERESOURCE_H
#define HGERESOURCE_H

#include "hgeanim.h"
#include "hgedistort.h"
#include "hgefont.h"
#include "hgeparticle.h"
#include "hgestrings.h"

#define RESTYPES 13
#define MAXRESCHARS 128

class hgeResourceManager;

struct ResDesc : hgeReference {
    char name[MAXRESCHARS];
    int resgroup;
    // A handle or a pointer; 0 until it is loaded.
    uintptr_t handle;
    ResDesc *next;

    ResDesc() : name(), resgroup(0), handle(0), next(0) {}
    virtual ~ResDesc() {}
    virtual uintptr_t Get(hgeResourceManager *manager) = 0;
    virtual void Free() = 0;
};

// It loads each thing when it is first asked for, and owns it. A group of 0 is all of them.
class hgeResourceManager : public hgeReference {
public:
    hgeResourceManager(const char *script = 0);
    ~hgeResourceManager() { ChangeScript(); }

    void ChangeScript(const char *script = 0);
    bool Precache(int group = 0);
    void Purge(int group = 0);

    // These take a name that the script lacks as a file's.
    void *GetResource(const char *name, int group = 0);
    HTEXTURE GetTexture(const char *name, int group = 0);
    HEFFECT GetEffect(const char *name, int group = 0);
    HMUSIC GetMusic(const char *name, int group = 0);
    HSTREAM GetStream(const char *name, int group = 0);
    hgeStringTable *GetStringTable(const char *name, int group = 0);

    HTARGET GetTarget(const char *name);
    hgeSprite *GetSprite(const char *name);
    hgeAnimation *GetAnimation(const char *name);
    hgeFont *GetFont(const char *name);
    hgeParticleSystem *GetParticleSystem(const char *name);
    hgeDistortionMesh *GetDistortionMesh(const char *name);

    // A list for each type, in the order of HGE_ENTRY_* in hedgerow.h.
    ResDesc *res[RESTYPES];

private:
    hgeResourceManager(const hgeResourceManager &);
    hgeResourceManager &operator=(const hgeResourceManager &);
    ResDesc *add(int type, const char *name, ResDesc *entry);
    uintptr_t get(int type, const char *name, const int *group);

    std::map<std::string, ResDesc *> byName[RESTYPES];
};

#endif
