// Touches, the back key, and typed text. The mouse's left button is a finger, and Escape the back key.
#ifndef HEDGEROW_COCOS2D_INPUT_H
#define HEDGEROW_COCOS2D_INPUT_H

#include "containers.h"

namespace cocos2d {

enum ccTouchesMode { kCCTouchesAllAtOnce, kCCTouchesOneByOne };
enum { CCTOUCHBEGAN, CCTOUCHMOVED, CCTOUCHENDED, CCTOUCHCANCELLED };
enum ccKeypadMSGType { kTypeBackClicked = 1, kTypeMenuClicked };

class CCEvent : public CCObject {};

class CCTouch : public CCObject {
public:
    CCPoint getLocation() const;
    CCPoint getPreviousLocation() const;
    CCPoint getStartLocation() const;
    CCPoint getDelta() const { return getLocation() - getPreviousLocation(); }
    CCPoint getLocationInView() const { return m_point; }
    CCPoint getPreviousLocationInView() const { return m_previous; }
    CCPoint getStartLocationInView() const { return m_start; }
    void setTouchInfo(int id, float x, float y) {
        m_previous = m_point;
        m_point = CCPoint(x, y);
        if (!m_hasStarted) m_start = m_previous = m_point;
        m_id = id;
        m_hasStarted = true;
    }
    int getID() const { return m_id; }

private:
    int m_id = 0;
    bool m_hasStarted = false;
    CCPoint m_start, m_point, m_previous;
};

class CCTouchDelegate {
public:
    virtual ~CCTouchDelegate() {}
    virtual bool ccTouchBegan(CCTouch *, CCEvent *) { return false; }
    virtual void ccTouchMoved(CCTouch *, CCEvent *) {}
    virtual void ccTouchEnded(CCTouch *, CCEvent *) {}
    virtual void ccTouchCancelled(CCTouch *, CCEvent *) {}
    virtual void ccTouchesBegan(CCSet *, CCEvent *) {}
    virtual void ccTouchesMoved(CCSet *, CCEvent *) {}
    virtual void ccTouchesEnded(CCSet *, CCEvent *) {}
    virtual void ccTouchesCancelled(CCSet *, CCEvent *) {}
};

class CCTargetedTouchDelegate : public CCTouchDelegate {};
class CCStandardTouchDelegate : public CCTouchDelegate {};

// It holds its delegate, if that is a counted object.
class CCTouchHandler : public CCObject {
public:
    CCTouchHandler(CCTouchDelegate *delegate, int priority, bool isTargeted, bool swallows);
    ~CCTouchHandler() { CC_SAFE_RELEASE(m_object); }
    CCSet *getClaimedTouches() { return &m_claimed; }
    CCTouchDelegate *getDelegate() { return m_delegate; }
    HEDGEROW_FIELD(int, m_nPriority, Priority, 0)
    HEDGEROW_FLAG(m_bSwallowsTouches, SwallowsTouches, false)

private:
    CCTouchDelegate *m_delegate;
    CCObject *m_object;
    bool m_isTargeted;
    CCSet m_claimed;
    friend class CCTouchDispatcher;
};
typedef CCTouchHandler CCTargetedTouchHandler, CCStandardTouchHandler;

// Targeted handlers come first; then the lowest priority, and the latest. Changes wait for the end of a dispatch.
class CCTouchDispatcher : public CCObject {
public:
    void addStandardDelegate(CCTouchDelegate *delegate, int priority) {
        add(new CCTouchHandler(delegate, priority, false, false));
    }
    void addTargetedDelegate(CCTouchDelegate *delegate, int priority, bool swallows) {
        add(new CCTouchHandler(delegate, priority, true, swallows));
    }
    void removeDelegate(CCTouchDelegate *delegate);
    void removeAllDelegates();
    void setPriority(int priority, CCTouchDelegate *delegate);
    void forceRemoveDelegate(CCTouchDelegate *delegate) { removeDelegate(delegate); }
    CCTouchHandler *findHandler(CCTouchDelegate *delegate);
    void touches(CCSet *touches, CCEvent *event, unsigned int phase);
    virtual void touchesBegan(CCSet *all, CCEvent *event) { touches(all, event, CCTOUCHBEGAN); }
    virtual void touchesMoved(CCSet *all, CCEvent *event) { touches(all, event, CCTOUCHMOVED); }
    virtual void touchesEnded(CCSet *all, CCEvent *event) { touches(all, event, CCTOUCHENDED); }
    virtual void touchesCancelled(CCSet *all, CCEvent *event) { touches(all, event, CCTOUCHCANCELLED); }
    HEDGEROW_FLAG(m_bDispatchEvents, DispatchEvents, true)

private:
    void add(CCTouchHandler *handler);
    CCArray m_handlers;
};

class CCKeypadDelegate {
public:
    virtual void keyBackClicked() {}
    virtual void keyMenuClicked() {}
};

class CCKeypadDispatcher : public CCObject {
public:
    void addDelegate(CCKeypadDelegate *delegate);
    void removeDelegate(CCKeypadDelegate *delegate);
    bool dispatchKeypadMSG(ccKeypadMSGType type);

private:
    std::vector<CCKeypadDelegate *> m_delegates;
};

class CCAcceleration {
public:
    double x, y, z, timestamp;
};

class CCAccelerometerDelegate {
public:
    virtual void didAccelerate(CCAcceleration *) {}
};

// A desktop cannot be tilted, so the arrow keys do it, in each frame.
class CCAccelerometer {
public:
    void setDelegate(CCAccelerometerDelegate *delegate) { m_delegate = delegate; }
    void setAccelerometerInterval(float) {}
    void update(double time);

private:
    CCAccelerometerDelegate *m_delegate = nullptr;
    CCPoint m_tilt;
};

struct CCIMEKeyboardNotificationInfo {
    CCRect begin, end;
    float duration;
};

// No keyboard ever covers the screen, so the four calls about that never come.
class CCIMEDelegate {
public:
    virtual ~CCIMEDelegate();
    virtual bool attachWithIME();
    virtual bool detachWithIME();

protected:
    virtual bool canAttachWithIME() { return false; }
    virtual void didAttachWithIME() {}
    virtual bool canDetachWithIME() { return false; }
    virtual void didDetachWithIME() {}
    virtual void insertText(const char *, int) {}
    virtual void deleteBackward() {}
    virtual const char *getContentText() { return nullptr; }
    virtual void keyboardWillShow(CCIMEKeyboardNotificationInfo &) {}
    virtual void keyboardDidShow(CCIMEKeyboardNotificationInfo &) {}
    virtual void keyboardWillHide(CCIMEKeyboardNotificationInfo &) {}
    virtual void keyboardDidHide(CCIMEKeyboardNotificationInfo &) {}
    friend class CCIMEDispatcher;
};

class CCIMEDispatcher {
public:
    static CCIMEDispatcher *sharedDispatcher();
    void dispatchInsertText(const char *text, int length) {
        if (m_attached && length > 0) m_attached->insertText(text, length);
    }
    void dispatchDeleteBackward() {
        if (m_attached) m_attached->deleteBackward();
    }
    const char *getContentText() {
        return m_attached && m_attached->getContentText() ? m_attached->getContentText() : "";
    }

private:
    CCIMEDelegate *m_attached = nullptr;
    friend class CCIMEDelegate;
};

} // namespace cocos2d

#endif
