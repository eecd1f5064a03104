#include "internal.h"

namespace cocos2d {

CCPoint CCTouch::getLocation() const { return director()->convertToGL(m_point); }
CCPoint CCTouch::getPreviousLocation() const { return director()->convertToGL(m_previous); }
CCPoint CCTouch::getStartLocation() const { return director()->convertToGL(m_start); }

CCTouchHandler::CCTouchHandler(CCTouchDelegate *delegate, int priority, bool isTargeted, bool swallows)
    : m_nPriority(priority), m_bSwallowsTouches(swallows), m_delegate(delegate),
      m_object(dynamic_cast<CCObject *>(delegate)), m_isTargeted(isTargeted) {
    CC_SAFE_RETAIN(m_object);
}

void CCTouchDispatcher::add(CCTouchHandler *handler) {
    unsigned int place = 0;
    bool isKnown = false;
    for (CCTouchHandler *other : Snapshot<CCTouchHandler>(&m_handlers)) {
        place += other->m_nPriority < handler->m_nPriority;
        isKnown |= other->m_delegate == handler->m_delegate && other->m_isTargeted == handler->m_isTargeted;
    }
    if (!isKnown) m_handlers.insertObject(handler, place);
    handler->release();
}

CCTouchHandler *CCTouchDispatcher::findHandler(CCTouchDelegate *delegate) {
    CCObject *handler;
    CCARRAY_FOREACH((&m_handlers), handler)
        if (static_cast<CCTouchHandler *>(handler)->m_delegate == delegate)
            return static_cast<CCTouchHandler *>(handler);
    return nullptr;
}

void CCTouchDispatcher::removeDelegate(CCTouchDelegate *delegate) {
    while (CCTouchHandler *handler = findHandler(delegate)) m_handlers.removeObject(handler);
}

void CCTouchDispatcher::removeAllDelegates() { m_handlers.removeAllObjects(); }

void CCTouchDispatcher::setPriority(int priority, CCTouchDelegate *delegate) {
    if (CCTouchHandler *handler = findHandler(delegate)) {
        handler->setPriority(priority);
        m_handlers.removeObject(handler, false);
        add(handler);
    }
}

void CCTouchDispatcher::touches(CCSet *all, CCEvent *event, unsigned int phase) {
    static const std::array ONE = {&CCTouchDelegate::ccTouchMoved, &CCTouchDelegate::ccTouchEnded,
                                   &CCTouchDelegate::ccTouchCancelled};
    static const std::array MANY = {&CCTouchDelegate::ccTouchesBegan, &CCTouchDelegate::ccTouchesMoved,
                                    &CCTouchDelegate::ccTouchesEnded, &CCTouchDelegate::ccTouchesCancelled};
    if (!m_bDispatchEvents) return;
    Snapshot<CCTouchHandler> handlers(&m_handlers);
    CCSet *left = pooled(all->copy());
    for (CCObject *object : *all) {
        auto *touch = static_cast<CCTouch *>(object);
        for (CCTouchHandler *handler : handlers) {
            if (!handler->m_isTargeted || !(phase == CCTOUCHBEGAN ? handler->m_delegate->ccTouchBegan(touch, event)
                                                                  : handler->m_claimed.containsObject(touch)))
                continue;
            if (phase == CCTOUCHBEGAN) handler->m_claimed.addObject(touch);
            else (handler->m_delegate->*ONE.at(phase - 1))(touch, event);
            if (phase >= CCTOUCHENDED) handler->m_claimed.removeObject(touch);
            if (!handler->m_bSwallowsTouches) continue;
            left->removeObject(touch);
            break;
        }
    }
    for (CCTouchHandler *handler : handlers) {
        if (!handler->m_isTargeted && left->count()) (handler->m_delegate->*MANY.at(phase))(left, event);
    }
}

void CCKeypadDispatcher::addDelegate(CCKeypadDelegate *delegate) {
    if (!delegate || std::count(m_delegates.begin(), m_delegates.end(), delegate)) return;
    m_delegates.push_back(delegate);
    CC_SAFE_RETAIN(dynamic_cast<CCObject *>(delegate));
}

void CCKeypadDispatcher::removeDelegate(CCKeypadDelegate *delegate) {
    auto place = std::find(m_delegates.begin(), m_delegates.end(), delegate);
    if (place == m_delegates.end()) return;
    m_delegates.erase(place);
    CC_SAFE_RELEASE(dynamic_cast<CCObject *>(delegate));
}

bool CCKeypadDispatcher::dispatchKeypadMSG(ccKeypadMSGType type) {
    CCArray held;
    for (CCKeypadDelegate *delegate : m_delegates) held.addObject(dynamic_cast<CCObject *>(delegate));
    for (CCKeypadDelegate *delegate : std::vector(m_delegates)) {
        if (type == kTypeBackClicked) delegate->keyBackClicked();
        else delegate->keyMenuClicked();
    }
    return true;
}

void CCAccelerometer::update(double time) {
    auto axis = [](uint32_t less, uint32_t more) {
        return float(hge_key_is_down(engine(), more) - hge_key_is_down(engine(), less)) / 2;
    };
    if (!m_delegate) return;
    m_tilt = m_tilt.lerp({axis(HGE_KEY_LEFT, HGE_KEY_RIGHT), axis(HGE_KEY_DOWN, HGE_KEY_UP)}, 0.25f);
    CCAcceleration felt = {m_tilt.x, m_tilt.y, -sqrt(1 - m_tilt.getLengthSq()), time};
    m_delegate->didAccelerate(&felt);
}

CCIMEDispatcher *CCIMEDispatcher::sharedDispatcher() {
    static CCIMEDispatcher dispatcher;
    return &dispatcher;
}

CCIMEDelegate::~CCIMEDelegate() {
    if (CCIMEDelegate *&attached = CCIMEDispatcher::sharedDispatcher()->m_attached; attached == this)
        attached = nullptr;
}

bool CCIMEDelegate::attachWithIME() {
    CCIMEDelegate *&attached = CCIMEDispatcher::sharedDispatcher()->m_attached;
    if (attached == this) return true;
    if ((attached && !attached->canDetachWithIME()) || !canAttachWithIME()) return false;
    if (attached) std::exchange(attached, nullptr)->didDetachWithIME();
    attached = this;
    didAttachWithIME();
    return true;
}

bool CCIMEDelegate::detachWithIME() {
    CCIMEDelegate *&attached = CCIMEDispatcher::sharedDispatcher()->m_attached;
    if (attached != this || !canDetachWithIME()) return false;
    attached = nullptr;
    didDetachWithIME();
    return true;
}

} // namespace cocos2d
